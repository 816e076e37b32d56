prove:
  account: "Der Platz von {name} in {channel} gehört zum Account {account}. Wenn das deiner ist, melde dich an und schreib mir dann irgendetwas."
  nick: "Der Platz von {name} in {channel} ist reserviert, und mehrere Leute haben deine Adresse. Wenn du {name} bist, ändere deinen Nick in {name}, um ihn zurückzubekommen."
  address: "Der Platz von {name} in {channel} ist reserviert, aber du hast einen anderen Benutzernamen oder eine andere Adresse. Wenn du {name} bist, verbinde dich wie vorher oder bitte einen Admin, dir den Platz zu geben."
  join: "Der Platz von {name} in {channel} ist reserviert. Wenn du {name} bist, betritt {channel}, um ihn zurückzubekommen."
  other_connection: "{name} ist noch verbunden und hat den Platz in {channel}. Wenn du das bist, trenne die alte Verbindung; dann geht der Platz auf diese über."
  your_code: "Merk dir den Code deines Platzes, falls die Verbindung abbricht: {code}"
  code: "Wenn der Platz von {name} in {channel} deiner ist, schick mir den Code, der mit deiner Karte kam."
