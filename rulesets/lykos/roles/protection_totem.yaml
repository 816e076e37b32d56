extends: ward
