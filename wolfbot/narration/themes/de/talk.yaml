claimed:
  role: "{player} behauptet, {role} zu sein."
  no_role: "{player} meldet sich zu Wort."
  reports: "Ergebnisse: {reports}."

# The wordings of a list take turns among four characters: blunt, careful, warm and wry.
remarked:
  named_by_claim:
    - "<{player}> {target} wurde als Wolf gemeldet. Das reicht mir."
    - "<{player}> Ihr habt alle gehört, was bei {target} herausgekommen ist."
    - "<{player}> Ich glaube an das, was gesehen wurde. Es ist {target}."
    - "<{player}> Tja, {target}. Das Ergebnis kommt dir wohl ungelegen."
  false_claim:
    - "<{player}> {target} lügt bei der Rolle. Wer vom Dorf hätte das nötig?"
    - "<{player}> Was {target} behauptet, kann nicht stimmen."
    - "<{player}> Tut mir leid, aber ich glaube {target} kein Wort."
    - "<{player}> Schöne Geschichte, {target}. Schade, dass sie nicht aufgeht."
  shielded_wolf:
    - "<{player}> Schaut auf die Stimmen: {target} wollte einen Wolf retten."
    - "<{player}> Als wir einen Wolf am Strick hatten, hat {target} weggesehen."
    - "<{player}> {target} wollte nicht gegen den Wolf stimmen. Warum denn nicht?"
    - "<{player}> Den Stimmen nach hat {target} ein Herz für Wölfe."
  hanged_innocent:
    - "<{player}> {target} hat gegen jemanden vom Dorf gestimmt. Ich nicht."
    - "<{player}> Ich habe nicht vergessen, gegen wen {target} gestimmt hat."
    - "<{player}> Mir geht nicht aus dem Kopf, dass {target} gegen jemanden von uns gestimmt hat."
    - "<{player}> {target} hatte es sehr eilig, Unschuldige zu hängen."
  by_elimination:
    - "<{player}> Es muss {target} sein. Wer denn sonst?"
    - "<{player}> Streicht man alle, denen wir trauen können, bleibt {target} übrig."
    - "<{player}> Ich vertraue inzwischen so vielen von euch, dass es {target} sein muss."
    - "<{player}> Uns gehen die Verdächtigen aus. Hallo, {target}."
  too_quiet:
    - "<{player}> Nichts zu sagen, {target}?"
    - "<{player}> {target} ist auffällig still."
    - "<{player}> Von {target} haben wir noch gar nichts gehört. Das gefällt mir nicht."
    - "<{player}> {target} kann wirklich wunderbar zuhören."
  hunch:
    - "<{player}> {target}. Kein Beweis, nur Bauchgefühl."
    - "<{player}> Wir haben wenig in der Hand. Ich würde es mit {target} versuchen."
    - "<{player}> Irgendwas stört mich an {target}, ich weiß nur nicht, was."
    - "<{player}> Wenn ich raten müsste, und das muss ich wohl: {target}."
    - "<{player}> Irgendwer muss es ja sein. Ich sage {target}."
    - "<{player}> Es ist nur eine Ahnung, aber ich behalte {target} im Auge."
    - "<{player}> Hoffentlich irre ich mich, aber bei {target} habe ich ein ungutes Gefühl."
    - "<{player}> Ich habe nichts gegen {target} in der Hand, aber davon lasse ich mich nicht aufhalten."
  trust:
    - "<{player}> Ich glaube {target}."
    - "<{player}> Was {target} sagt, passt bisher."
    - "<{player}> Ich halte zu {target}!"
    - "<{player}> Ganz gegen meine Gewohnheit glaube ich {target}."
  denial:
    - "<{player}> Ich bin kein Wolf, {target}."
    - "<{player}> Du irrst dich, {target}, oder willst, dass die anderen sich irren."
    - "<{player}> Ich? Ach, {target}, ich bin doch auf deiner Seite!"
    - "<{player}> Häng mich ruhig, {target}, dann siehst du, wie falsch du liegst."
    - "<{player}> Falsch, {target}. Nächster Versuch."
    - "<{player}> Nenn mir eine Sache, die ich getan habe, {target}."
    - "<{player}> Das tut weh, {target}. Ich wollte doch nur helfen."
    - "<{player}> Ich fühle mich geschmeichelt, {target}, aber nein."
  no_wolf:
    - "<{player}> Ich glaube, hier gibt es gar keinen Wolf."
    - "<{player}> Die Nächte sind zu ruhig. Vielleicht gibt es keinen Wolf."
    - "<{player}> Und wenn wir am Ende doch alle auf derselben Seite sind?"
    - "<{player}> Diese Ruhe … Und wenn es nie einen Wolf gab?"
  wait:
    - "<{player}> Eine Nacht können wir uns noch leisten, einen Fehler nicht. Enthaltet euch."
    - "<{player}> Noch ein falsches Urteil, und wir verlieren. Ich würde lieber eine Nacht warten."
    - "<{player}> Lasst uns bitte eine Nacht warten. Ein Fehler, und alles ist aus."
    - "<{player}> Ich schlage vor, wir tun nichts. Wer heute falsch rät, verliert das Spiel."
  own_finding:
    - "<{player}> Ich habe {target} selbst geprüft. Schuldig."
    - "<{player}> Mein eigenes Ergebnis sagt {target}. Mehr brauche ich nicht."
    - "<{player}> Ich wünschte, es wäre anders, aber ich habe {target} selbst entlarvt."
    - "<{player}> Ich habe mir {target} angesehen, und der Anblick hat mir nicht gefallen."
  named_by:
    - "<{player}> {other} hat {target} entlarvt. Fertig."
    - "<{player}> Laut {other} ist {target} schuldig, und das halte ich für glaubwürdig."
    - "<{player}> Ich glaube {other}, und {other} sagt, es ist {target}."
    - "<{player}> {other} hat sich {target} angesehen. Schön war es nicht."
  confessed:
    - "<{player}> {target} hat gestanden. Das genügt."
    - "<{player}> {target} hat es zugegeben. Scherz oder nicht, das kann ich nicht übergehen."
    - "<{player}> Aber {target} hat es uns doch selbst gesagt! Warum sollte man so etwas erfinden?"
    - "<{player}> {target} hat gestanden, und es wäre unhöflich, nicht zuzuhören."
  changed_story:
    - "<{player}> {target} erzählt plötzlich was anderes. So klingt, wer lügt."
    - "<{player}> Die Aussagen von {target} widersprechen sich."
    - "<{player}> Erst sagt {target} das eine, dann das andere. Das macht mir Sorgen."
    - "<{player}> Die erste Geschichte von {target} hat mir besser gefallen."
  rival_claim:
    - "<{player}> {target} und {other} wollen beide {role} sein. Ich sage, {target} lügt."
    - "<{player}> Zwei wollen {role} sein, und bei {other} passt es besser als bei {target}."
    - "<{player}> Ich würde so gern beiden glauben, aber {other} traue ich mehr als {target}."
    - "<{player}> {other} ist also {role}, und {target} auch? Ich behalte {other}."
  spared:
    - "<{player}> {other} war schuldig, und {target} hat anders gestimmt."
    - "<{player}> Als wir {other} verurteilt haben, fehlte die Stimme von {target}."
    - "<{player}> Wir haben {other} erwischt, und {target} wollte nicht helfen. Warum nicht?"
    - "<{player}> {target} hat sich erstaunlich geziert, gegen {other} zu stimmen."
  voted_against:
    - "<{player}> {target} hat gegen {other} gestimmt, und {other} war unschuldig."
    - "<{player}> {other} war unschuldig, und eine der Stimmen kam von {target}."
    - "<{player}> {other} konnte gar nichts dafür, und {target} hat mitgestimmt. Ich nicht."
    - "<{player}> {target} hat sich {other} ausgesucht, und wir wissen ja, wie das ausging."
  spoke_against:
    - "<{player}> {target} hat gegen {other} Stimmung gemacht, und {other} war unschuldig."
    - "<{player}> {target} hat {other} beschuldigt und lag falsch."
    - "<{player}> {target} hat uns gesagt, es sei {other}, und das stimmte nicht."
    - "<{player}> {target} war sich bei {other} so sicher. Wisst ihr noch?"
  persuaded:
    - "<{player}> {other} sagt {target}, und was Besseres habe ich nicht."
    - "<{player}> Ich habe keinen Beweis gegen {target}. Ich verlasse mich auf {other}."
    - "<{player}> {other} hat mich überzeugt: {target}."
    - "<{player}> {target}. Falls das falsch ist, war es die Idee von {other}."
  crowd:
    - "<{player}> Ich will {other}, aber die Stimmen liegen bei {target}."
    - "<{player}> {other} wäre meine erste Wahl, aber eine Mehrheit gibt es nur gegen {target}."
    - "<{player}> Ich nähme lieber {other}, aber wir müssen zusammenhalten. Also {target}."
    - "<{player}> Bei {other} macht ja niemand mit, also muss {target} herhalten."
  vouch:
    - "<{player}> Nein. {other} hat {target} entlastet."
    - "<{player}> {target} wurde von {other} entlastet. Darauf verschwende ich keinen Tag."
    - "<{player}> Nicht {target}! {other} hat für {target} gebürgt."
    - "<{player}> {target}? Trotz Entlastung durch {other}? Mutig."
  relent:
    - "<{player}> Na gut. Nicht {target}, vorerst."
    - "<{player}> Für heute gilt bei {target}: im Zweifel unschuldig."
    - "<{player}> Schon gut, überzeugt. Ich lasse {target} in Ruhe."
    - "<{player}> Sehr rührend. {target} bekommt von mir eine Gnadenfrist."
  unchallenged:
    - "<{player}> Was {target} behauptet, passt zu den Fakten."
    - "<{player}> Ich habe abgewogen, was {target} behauptet, und es spricht mehr dafür als dagegen."
    - "<{player}> Das wäre für {target} doch eine viel zu riskante Lüge."
    - "<{player}> Falls {target} lügt, ist es die beste Lüge im Angebot."
  changed_mind:
    - "<{player}> Ich habe zu {target} gehalten. Jetzt nicht mehr."
    - "<{player}> Ich muss zurücknehmen, was ich zugunsten von {target} gesagt habe."
    - "<{player}> Ich habe {target} wirklich geglaubt, aber hört zu."
    - "<{player}> Was meine netten Worte über {target} angeht: Vergesst sie."
  changed_for_crowd:
    - "<{player}> Ich habe zu {target} gehalten, aber wir brauchen ein Urteil, und die Stimmen sind da."
    - "<{player}> Ich habe {target} verteidigt, aber eine andere Mehrheit gibt es nicht mehr."
    - "<{player}> Tut mir leid, {target}. Ich habe mich für dich eingesetzt, aber ich bin überstimmt."
    - "<{player}> Ich habe {target} verteidigt, aber ich kann zählen. Die Stimmen sind da."
  changed_for_want_of_better:
    - "<{player}> Ich habe zu {target} gehalten, aber der Rest sieht jetzt sauberer aus."
    - "<{player}> Ich habe {target} verteidigt, aber inzwischen zweifle ich an den anderen weniger."
    - "<{player}> Tut mir leid, {target}. Den anderen vertraue ich inzwischen mehr."
    - "<{player}> Ja, ich habe zu {target} gehalten, aber mir sind die besseren Verdächtigen ausgegangen."
  cleared_by:
    - "<{player}> {other} hat mich entlastet, {target}. Pass besser auf."
    - "<{player}> Ich wurde von {other} entlastet, {target}."
    - "<{player}> Aber {other} hat doch für mich gebürgt, {target}!"
    - "<{player}> Klär das mit {other}, {target}. Ich bin entlastet."
  my_record:
    - "<{player}> Ich habe gegen {other} gestimmt, {target}. Schau nach."
    - "<{player}> Sieh dir die Stimmen an, {target}: Ich habe geholfen, {other} zu verurteilen."
    - "<{player}> Aber ich habe euch doch geholfen, {other} zu erwischen, {target}!"
    - "<{player}> Genau, {target}, und gegen {other} habe ich nur zur Tarnung gestimmt."
  counter:
    - "<{player}> Witzig, {target}. Dasselbe wollte ich gerade über dich sagen."
    - "<{player}> Auf meiner Liste stehst du ganz oben, {target}."
    - "<{player}> Oje, {target}. Dabei hatte ich gerade bei dir meine Zweifel."
    - "<{player}> Du beschuldigst mich, bevor ich dich beschuldige, {target}? Geschickt."
  agreed:
    - "<{player}> Ja. {target}."
    - "<{player}> Bei {target} hatte ich schon ähnliche Gedanken."
    - "<{player}> Mit {target} könntest du recht haben, {asker}!"
    - "<{player}> {target}? Dazu ließe ich mich überreden."
    - "<{player}> {asker} hat recht. {target} muss weg."
    - "<{player}> Das ist eine Stimme wert, {asker}. Also {target}."
    - "<{player}> Ich bin dabei, {asker}. Versuchen wir es mit {target}."
    - "<{player}> Endlich mal eine vernünftige Idee: {target}."
  unconvinced:
    - "<{player}> {target}? Sehe ich nicht."
    - "<{player}> Gegen {target} bräuchte ich schon mehr, {asker}."
    - "<{player}> Kann sein, {asker}, aber ich möchte {target} noch nicht fallen lassen."
    - "<{player}> Du sagst {target} mit so viel Überzeugung, {asker}."
    - "<{player}> Behaupten ist nicht beweisen, {asker}. {target} ist nicht meine Wahl."
    - "<{player}> Notiert, {asker}, aber {target} steht bei mir nicht ganz oben."
    - "<{player}> Meinst du wirklich? Jemand anderes macht mir mehr Sorgen als {target}."
    - "<{player}> {target} ist eine Theorie. Meine gefällt mir besser."
  heard_you:
    - "<{player}> Hab dich schon beim ersten Mal gehört, {asker}."
    - "<{player}> Wiederholen bringt nichts Neues, {asker}."
    - "<{player}> Wir haben dich gehört, {asker}, versprochen."
    - "<{player}> Ah, beim zweiten Mal ist es gleich viel wahrer, {asker}."
  said_before:
    - "<{player}> Dieselbe Antwort wie vorhin, {asker}."
    - "<{player}> Dem habe ich nichts hinzuzufügen, {asker}."
    - "<{player}> Ich habe dir alles gesagt, was ich kann, {asker}."
    - "<{player}> Scroll hoch, {asker}. Steht alles da."
  is_dead:
    - "<{player}> {target} ist tot, {asker}."
    - "<{player}> {target} ist nicht mehr im Spiel."
    - "<{player}> Ach, {asker}. {target} haben wir doch schon verloren."
    - "<{player}> {target} hat die ausgezeichnete Ausrede, tot zu sein."
  thanks:
    - "<{player}> Stimmt, {target}."
    - "<{player}> Das weiß ich zu schätzen, {target}, auch wenn es über dich nichts beweist."
    - "<{player}> Danke, {target}!"
    - "<{player}> Vorsicht, {target}. Sonst gibt es noch Gerede."
  no_danger:
    - "<{player}> Niemand will {target} was."
    - "<{player}> Gegen {target} liegt heute bisher nichts vor."
    - "<{player}> Keine Sorge, heute hat niemand {target} beschuldigt."
    - "<{player}> Eine schöne Verteidigung für {target}. Fehlt nur noch die Anklage."
  claim_noted:
    - "<{player}> Wir werden sehen, {target}."
    - "<{player}> Notiert, {target}. Widerspricht dem jemand?"
    - "<{player}> Ich würde dir gern glauben, {target}."
    - "<{player}> Das wäre ja ein Ding, {target}."
  plain_claim:
    - "<{player}> Das sagen alle, {target}."
    - "<{player}> Notiert, {target}, aber nachprüfen lässt sich das nicht."
    - "<{player}> Das hoffe ich doch, {target}!"
    - "<{player}> So ein Zufall, {target}. Alle anderen auch."
  told_role:
    - "<{player}> Ich bin {role}, {asker}. Das weißt du."
    - "<{player}> Wie schon gesagt, {asker}: Ich bin {role}."
    - "<{player}> Ich bin {role}, {asker}, ehrlich!"
    - "<{player}> Immer noch {role}, {asker}."
  plain_role:
    - "<{player}> Ich bin {role}. Nächste Frage."
    - "<{player}> Fürs Protokoll, {asker}: Ich bin {role}."
    - "<{player}> Ich bin doch nur {role}, {asker}!"
    - "<{player}> Ich bin {role}, {asker}. Aber das würde ich ja so oder so sagen."
  keeps_role:
    - "<{player}> Sag ich nicht, {asker}."
    - "<{player}> Das behalte ich lieber für mich, {asker}. Es hilft nur der Gegenseite bei der Auswahl."
    - "<{player}> Frag mich, wenn es darauf ankommt, {asker}."
    - "<{player}> Und die Überraschung verderben, {asker}?"
    - "<{player}> Du zuerst, {asker}."
    - "<{player}> Wenn wir das alle beantworten, sterben die Nützlichen zuerst."
  yesterday:
    - "<{player}> Gestern hatte ich nichts Besseres als {target}."
    - "<{player}> Nach dem, was wir gestern wussten, war {target} vertretbar."
    - "<{player}> Ich habe mein Bestes gegeben, {asker}. Gestern sah alles nach {target} aus."
    - "<{player}> {target} schien mir damals eine gute Idee."
  no_view:
    - "<{player}> Auf {target} habe ich es nicht abgesehen. Nicht jetzt."
    - "<{player}> Ich kann {target} nicht entlasten, aber {target} ist derzeit nicht meine Wahl."
    - "<{player}> Bei {target} weiß ich es ehrlich noch nicht."
    - "<{player}> {target}? Da berate ich noch mit mir selbst."
  moved_on:
    - "<{player}> Das war vorhin. Von {target} bin ich weg."
    - "<{player}> Ich hatte {target} im Verdacht, habe es mir aber anders überlegt."
    - "<{player}> Ich hatte an {target} gedacht, aber jetzt nicht mehr!"
    - "<{player}> {target} war nur eine Laune."
  trusts_nobody:
    - "<{player}> Ich glaube noch niemandem."
    - "<{player}> Niemand sonst hat etwas gesagt, worauf ich mich verlassen kann."
    - "<{player}> Wenn ich nur wüsste, wem ich glauben soll!"
    - "<{player}> Mir selbst, an guten Tagen."
  found_guilty:
    - "<{player}> Ich habe {target} geprüft. Schuldig."
    - "<{player}> Wie gesagt, {asker}: {target} ist schuldig."
    - "<{player}> Ich habe mir {target} angesehen, {asker}, und es sah leider nicht gut aus."
    - "<{player}> {target}, und was ich sah, gefiel mir nicht."
  found_innocent:
    - "<{player}> Ich habe {target} geprüft. Unschuldig."
    - "<{player}> Wie gesagt, {asker}: {target} ist unschuldig."
    - "<{player}> Ich habe mir {target} angesehen, {asker}, und alles ist gut!"
    - "<{player}> {target}. Enttäuschend unschuldig."
  no_findings:
    - "<{player}> Nichts zu melden, {asker}."
    - "<{player}> Über die Nacht habe ich dir nichts zu sagen, {asker}."
    - "<{player}> Tut mir leid, {asker}, ich habe keine Neuigkeiten aus der Nacht."
    - "<{player}> Meine Nächte gehen nur mich etwas an, {asker}."
    - "<{player}> Von mir keine Ergebnisse, {asker}."
    - "<{player}> Falls ich etwas zu melden habe, {asker}, wähle ich den Zeitpunkt selbst."
    - "<{player}> Ich würde dir so gern etwas erzählen, {asker}!"
    - "<{player}> Heute keine Enthüllungen, {asker}."
  not_guilty:
    - "<{player}> Ich bin unschuldig, {asker}. Sieh dir an, wie ich stimme."
    - "<{player}> Beweisen kann ich es noch nicht, {asker}, aber ich bin auf deiner Seite."
    - "<{player}> Ich gehöre zu euch, {asker}, wirklich!"
    - "<{player}> Unschuldig, {asker}. Aber wer würde etwas anderes sagen?"
    - "<{player}> Mit mir verschwendest du einen Tag, {asker}."
    - "<{player}> Ich bin unschuldig, {asker}. Miss mich an meinen Stimmen."
    - "<{player}> Bitte glaub mir, {asker}. Ich habe nichts getan!"
    - "<{player}> Ich plädiere auf nicht schuldig, {asker}."
  no_case:
    - "<{player}> Wir werden uns nicht einig, also trifft es niemanden."
    - "<{player}> Heute ist kein Verdacht stark genug."
    - "<{player}> Ich bringe es heute nicht übers Herz, jemanden zu wählen."
    - "<{player}> Ich stimme heute für einen ruhigen Abend."
  question:
    - "<{player}> {target}, nenn uns einen Namen."
    - "<{player}> {target}, wen verdächtigst du?"
    - "<{player}> Was meinst du, {target}? Wer macht dir Sorgen?"
    - "<{player}> Irgendein Verdacht, {target}, oder schaust du nur zu?"
    - "<{player}> Du bist dran, {target}. Wer ist es?"
    - "<{player}> Bevor wir entscheiden, hätte ich gern deine Meinung, {target}."
    - "<{player}> Hilf uns, {target}. Wen würdest du nehmen?"
    - "<{player}> Lass uns teilhaben, {target}. Wer war es?"
  last_words:
    - "<{player}> Gleich bist du dran, {target}. Wenn du eine Rolle hast, raus damit."
    - "<{player}> Die Stimmen liegen bei dir, {target}. Gibt es etwas, das wir wissen sollten?"
    - "<{player}> Sag doch was, {target}! Was spricht für dich?"
    - "<{player}> Jetzt wäre ein guter Moment für eine Verteidigung, {target}."
  prey_claimed:
    - "<{player}> {target} will {role} sein. Das ist unser Ziel."
    - "<{player}> {target} könnte wirklich {role} sein. Das dürfen wir nicht riskieren."
    - "<{player}> Wie wäre es mit {target}? Angeblich {role}!"
    - "<{player}> {target} ist {role}, höre ich. Wie nett, uns das zu verraten."
  prey_trusted:
    - "<{player}> {target}. Am Tag kriegen wir das nie durch."
    - "<{player}> Sie vertrauen {target}, also muss es nachts passieren."
    - "<{player}> Alle mögen {target}. Wollen wir?"
    - "<{player}> {target} ist viel zu beliebt."
  prey_any:
    - "<{player}> Ich sage {target}. Und du?"
    - "<{player}> Ich schlage {target} vor, richte mich aber nach dir."
    - "<{player}> Wie wäre es heute Nacht mit {target}? Du entscheidest!"
    - "<{player}> Mir wäre heute nach {target}. Einwände?"
  prey_guess:
    - "<{player}> Kein Grund. {target} ist so gut wie alle anderen."
    - "<{player}> Noch fällt niemand auf, also ist {target} nur geraten."
    - "<{player}> {target} war nur so eine Idee! Hast du eine bessere?"
    - "<{player}> Brauche ich einen Grund? {target} ist nun mal da."
  prey_agreed:
    - "<{player}> {target}. Gut. Gib den Befehl."
    - "<{player}> {target} ist vernünftig. Wähle, und ich ziehe nach."
    - "<{player}> Also {target}! Triff die Wahl, ich bin dabei."
    - "<{player}> {target}? Exzellenter Geschmack. Nach dir."
  prey_rather:
    - "<{player}> {other} ist gefährlicher. Aber wenn du {target} wählst, ziehe ich mit."
    - "<{player}> {other} wäre mir lieber als {target}, aber du entscheidest."
    - "<{player}> Sicher? {other} macht mir mehr Angst als {target}. Aber wie du magst!"
    - "<{player}> {target}, obwohl es {other} gäbe? Wie du wünschst."
  prey_spared:
    - "<{player}> Dann nicht {target}. {other}."
    - "<{player}> Wir lassen {target} in Ruhe. Ich schlage stattdessen {other} vor."
    - "<{player}> Na gut, {target} darf leben! Was ist mit {other}?"
    - "<{player}> Glück für {target}. Pech für {other}?"
  prey_impossible:
    - "<{player}> {target} geht nicht. Wähl neu."
    - "<{player}> {target} kommt nicht infrage."
    - "<{player}> Oh, nicht {target}! Sonst jemand?"
    - "<{player}> {target}? Schau lieber noch mal hin."
  to_face:
    own_finding:
      - "<{player}> Ich habe dich geprüft, {target}. Du bist schuldig."
      - "<{player}> Ich habe dich selbst entlarvt, {target}."
    named_by:
      - "<{player}> {other} hat dich entlarvt, {target}."
      - "<{player}> {other} hat dich genannt, {target}, und ich glaube es."
    confessed:
      - "<{player}> Du hast gestanden, {target}."
      - "<{player}> Du hast es selbst gesagt, {target}. Ich nehme dich beim Wort."
    changed_story:
      - "<{player}> Du erzählst plötzlich was anderes, {target}."
      - "<{player}> Deine Aussagen widersprechen sich, {target}."
    rival_claim:
      - "<{player}> {other} will auch {role} sein, {target}, und ich glaube {other}."
      - "<{player}> Du und {other} könnt nicht beide recht haben, {target}. An dir zweifle ich mehr."
    false_claim:
      - "<{player}> Was du behauptest, geht nicht auf, {target}."
      - "<{player}> Ich glaube dir deine Geschichte nicht, {target}."
    spared:
      - "<{player}> {other} war schuldig, {target}, und du hast anders gestimmt."
      - "<{player}> Wo war deine Stimme, als wir {other} erwischt haben, {target}?"
    voted_against:
      - "<{player}> Du hast gegen {other} gestimmt, {target}, und {other} war unschuldig."
      - "<{player}> {other} war unschuldig, {target}, und hat deine Stimme bekommen. Meine nicht."
    spoke_against:
      - "<{player}> Du hast gegen {other} Stimmung gemacht, {target}, und {other} war unschuldig."
      - "<{player}> Du hast uns gesagt, es sei {other}, {target}. Das stimmte nicht."
    persuaded:
      - "<{player}> {other} sagt, du bist es, {target}, und was Besseres habe ich nicht."
      - "<{player}> Ich verlasse mich da auf {other}, {target}."
    by_elimination:
      - "<{player}> Die anderen sind entlastet, {target}. Du nicht."
      - "<{player}> Wenn ich alle streiche, denen ich traue, bleibst du übrig, {target}."
    too_quiet:
      - "<{player}> Von dir kam noch nichts, {target}."
      - "<{player}> Du warst mir zu still, {target}."
    hunch:
      - "<{player}> Bauchgefühl, {target}. Nenn mir einen besseren Namen."
      - "<{player}> Ich habe keinen Beweis, {target}. Aber dich entlastet auch nichts."
      - "<{player}> Es ist nur ein Gefühl, {target}. Wen würdest du denn nehmen?"
      - "<{player}> Nichts Persönliches, {target}. Irgendwen musste ich ja nehmen."
    crowd:
      - "<{player}> {other} wäre mir lieber, {target}, aber die Stimmen liegen bei dir."
      - "<{player}> {other} wäre meine erste Wahl, {target}, aber wir brauchen eine Mehrheit."
    trust:
      - "<{player}> Ich glaube dir, {target}."
      - "<{player}> Deine Geschichte hält bisher, {target}."
      - "<{player}> Da bin ich ganz bei dir, {target}!"
      - "<{player}> Ganz gegen meine Gewohnheit glaube ich dir, {target}."
    vouch:
      - "<{player}> {other} hat dich entlastet, {target}."
      - "<{player}> Du wurdest von {other} entlastet, {target}."
      - "<{player}> {other} hat sich für dich verbürgt, {target}!"
      - "<{player}> Bedank dich bei {other}, {target}. Du bist entlastet."
    relent:
      - "<{player}> Gut, {target}. Du vorerst nicht."
      - "<{player}> Im Zweifel für dich, {target}, jedenfalls heute."
      - "<{player}> Na gut, {target}, du hast mich überzeugt."
      - "<{player}> Sehr rührend, {target}. Von mir bekommst du Aufschub."
    unchallenged:
      - "<{player}> Deine Behauptung passt zu den Fakten, {target}."
      - "<{player}> Deine Behauptung ist eher wahr als falsch, {target}."
      - "<{player}> Das wäre eine so riskante Lüge von dir, {target}."
      - "<{player}> Falls du lügst, {target}, ist es die beste Lüge im Angebot."
    no_view:
      - "<{player}> Hinter dir bin ich nicht her, {target}. Nicht jetzt."
      - "<{player}> Entlasten kann ich dich nicht, {target}, aber du bist gerade nicht meine Wahl."
      - "<{player}> Bei dir weiß ich es ehrlich noch nicht, {target}."
      - "<{player}> Über dich berate ich noch mit mir selbst, {target}."
    moved_on:
      - "<{player}> Das war vorhin, {target}. Von dir bin ich ab."
      - "<{player}> Ich hatte dich im Verdacht, {target}, habe es mir aber anders überlegt."
      - "<{player}> Ich hatte Zweifel an dir, {target}, aber jetzt nicht mehr!"
      - "<{player}> Du warst nur so eine Laune, {target}."
    yesterday:
      - "<{player}> Gestern warst du meine beste Wahl, {target}."
      - "<{player}> Nach dem, was wir gestern wussten, {target}, warst du eine vertretbare Wahl."
      - "<{player}> Tut mir leid, {target}. Gestern sah es nach dir aus."
      - "<{player}> Gestern hielt ich dich für eine gute Idee, {target}."
    no_danger:
      - "<{player}> Niemand ist hinter dir her, {target}."
      - "<{player}> Gegen dich liegt heute bisher nichts vor, {target}."
      - "<{player}> Keine Sorge, {target}, dich hat heute niemand beschuldigt."
      - "<{player}> Eine schöne Verteidigung, {target}. Es fehlt nur die Anklage."
    found_guilty:
      - "<{player}> Dich, {target}. Du bist schuldig."
      - "<{player}> Geprüft habe ich dich, {target}, und du bist schuldig."
    found_innocent:
      - "<{player}> Dich, {target}. Du bist unschuldig."
      - "<{player}> Geprüft habe ich dich, {target}, und du bist unschuldig."
  to_other:
    named_by:
      - "<{player}> Du hast {target} entlarvt, {other}. Fertig."
      - "<{player}> Du meldest {target} als schuldig, {other}, und das halte ich für glaubhaft."
      - "<{player}> Ich glaube dir, {other}, also ist es {target}."
      - "<{player}> Du hast dir {target} angesehen, {other}. Das reicht mir."
    persuaded:
      - "<{player}> Du sagst {target}, {other}, und ich habe nichts Besseres."
      - "<{player}> Beweise gegen {target} habe ich nicht. Ich verlasse mich auf dich, {other}."
      - "<{player}> Du hast mich überredet, {other}: {target}."
      - "<{player}> {target}. Wenn das falsch ist, {other}, war es deine Idee."
    rival_claim:
      - "<{player}> Du und {target} wollt beide {role} sein, {other}. Ich sage: {target} lügt."
      - "<{player}> Deine Geschichte passt besser als die von {target}, {other}."
      - "<{player}> Ich würde gern beiden glauben, {other}, aber dir traue ich mehr als {target}."
      - "<{player}> Du bist also {role}, {other}, und {target} auch? Ich behalte dich."
    crowd:
      - "<{player}> Ich will dich, {other}, aber die Stimmen liegen bei {target}."
      - "<{player}> Du bist meine erste Wahl, {other}, aber eine Mehrheit gibt es nur gegen {target}."
      - "<{player}> Ich nähme lieber dich, {other}, aber wir müssen zusammenhalten, also {target}."
      - "<{player}> Gegen dich macht niemand mit, {other}, also muss {target} reichen."
    vouch:
      - "<{player}> Du hast {target} selbst entlastet, {other}."
      - "<{player}> Nach deinen eigenen Worten, {other}, ist {target} unschuldig."
      - "<{player}> Aber du hast dich doch für {target} verbürgt, {other}!"
      - "<{player}> {target}? Von dir selbst entlastet, {other}?"
    cleared_by:
      - "<{player}> Du hast mich selbst entlastet, {other}."
      - "<{player}> Nach deinen eigenen Worten, {other}, bin ich unschuldig."
      - "<{player}> Aber du hast dich doch für mich verbürgt, {other}!"
      - "<{player}> Frag dich selbst, {other}. Du hast mich entlastet."
