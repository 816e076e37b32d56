# The cases of each role's `a`. The gender of an admin's own role is unknown, so `other` avoids it.
forms:
  akkusativ:
    other: "die Rolle {name}"
    nobody: niemanden
    wolf: einen Wolf
    not_wolf: keinen Wolf
    village: das Dorf
    wolves: die Wölfe
    lovers: das Liebespaar
    werewolf: einen Werwolf
    villager: einen Dorfbewohner
    seer: die Seherin
    investigator: den Detektiv
    guardian: den Beschützer
    assassin: den Attentäter
    warrior: den Krieger
    angel: den Schutzengel
    survivalist: den Veteranen
    silver_bullet: den Silberschützen
    doctor: den Arzt
    hunter: den Wolfsjäger
    cop: den Polizisten
    apprentice: den Seherlehrling
    tracker: den Fährtenleser
    lookout: den Nachtwächter
    bodyguard: den Leibwächter
    roleblocker: den Störenfried
    jailkeeper: den Kerkermeister
    vigilante: den Rächer
    witch: die Hexe
    cupid: Amor
    avenger: den Jäger
    harlot: die Kurtisane
    mason: einen Freimaurer
    mayor: den Bürgermeister
    prince: den Prinzen
    blessed: den Gesegneten
    cursed: den Verfluchten
    lycan: den Lykanthropen
    wild_child: das Wilde Kind
    hag: die Wolfshexe
    werekitten: das Werkätzchen
    minion: den Günstling
    traitor: den Verräter
    fool: den Narren
    jester: den Gaukler
    drifter: den Landstreicher
    serial_killer: den Serienmörder
    sibling: ein Geschwisterkind
    alpha: den Leitwolf
    wizard: den Wolfsmagier
    fighter: den Kampfwolf
    unseen: den Tarnwolf
    stealthy: den Schleichwolf
  dativ:
    other: "der Rolle {name}"
    nobody: niemandem
    wolf: einem Wolf
    not_wolf: keinem Wolf
    village: dem Dorf
    wolves: den Wölfen
    lovers: dem Liebespaar
    werewolf: einem Werwolf
    villager: einem Dorfbewohner
    seer: der Seherin
    investigator: dem Detektiv
    guardian: dem Beschützer
    assassin: dem Attentäter
    warrior: dem Krieger
    angel: dem Schutzengel
    survivalist: dem Veteranen
    silver_bullet: dem Silberschützen
    doctor: dem Arzt
    hunter: dem Wolfsjäger
    cop: dem Polizisten
    apprentice: dem Seherlehrling
    tracker: dem Fährtenleser
    lookout: dem Nachtwächter
    bodyguard: dem Leibwächter
    roleblocker: dem Störenfried
    jailkeeper: dem Kerkermeister
    vigilante: dem Rächer
    witch: der Hexe
    cupid: Amor
    avenger: dem Jäger
    harlot: der Kurtisane
    mason: einem Freimaurer
    mayor: dem Bürgermeister
    prince: dem Prinzen
    blessed: dem Gesegneten
    cursed: dem Verfluchten
    lycan: dem Lykanthropen
    wild_child: dem Wilden Kind
    hag: der Wolfshexe
    werekitten: dem Werkätzchen
    minion: dem Günstling
    traitor: dem Verräter
    fool: dem Narren
    jester: dem Gaukler
    drifter: dem Landstreicher
    serial_killer: dem Serienmörder
    sibling: einem Geschwisterkind
    alpha: dem Leitwolf
    wizard: dem Wolfsmagier
    fighter: dem Kampfwolf
    unseen: dem Tarnwolf
    stealthy: dem Schleichwolf
  genitiv:
    other: "der Rolle {name}"
    werewolf: eines Werwolfs
    villager: eines Dorfbewohners
    seer: der Seherin
    investigator: des Detektivs
    guardian: des Beschützers
    assassin: des Attentäters
    warrior: des Kriegers
    angel: des Schutzengels
    survivalist: des Veteranen
    silver_bullet: des Silberschützen
    doctor: des Arztes
    hunter: des Wolfsjägers
    cop: des Polizisten
    apprentice: des Seherlehrlings
    tracker: des Fährtenlesers
    lookout: des Nachtwächters
    bodyguard: des Leibwächters
    roleblocker: des Störenfrieds
    jailkeeper: des Kerkermeisters
    vigilante: des Rächers
    witch: der Hexe
    cupid: von Amor
    avenger: des Jägers
    harlot: der Kurtisane
    mason: eines Freimaurers
    mayor: des Bürgermeisters
    prince: des Prinzen
    blessed: des Gesegneten
    cursed: des Verfluchten
    lycan: des Lykanthropen
    wild_child: des Wilden Kindes
    hag: der Wolfshexe
    werekitten: des Werkätzchens
    minion: des Günstlings
    traitor: des Verräters
    fool: des Narren
    jester: des Gauklers
    drifter: des Landstreichers
    serial_killer: des Serienmörders
    sibling: eines Geschwisterkindes
    alpha: des Leitwolfs
    wizard: des Wolfsmagiers
    fighter: des Kampfwolfs
    unseen: des Tarnwolfs
    stealthy: des Schleichwolfs
