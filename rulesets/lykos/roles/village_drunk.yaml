# Has no power, but the seer knows him for harmless.
tags: safe
