# Model-written. No native speaker has checked it.
roles:
  priest:
    more: "Tu muerte puede convertir a la Vidente en Agorero, a un Sectario en Endemoniado y a un Fantasma Vengativo en Bufón."
