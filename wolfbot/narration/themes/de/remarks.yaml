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
  seen_before:
    - "<{player}> Letztes Mal wolltest du an Tag 1 auch {role} sein, {target}, und warst ein Wolf."
  false_finding:
    - "<{player}> Das ist gelogen, {target}."
    - "<{player}> Dieses Ergebnis ist falsch, {target}."
    - "<{player}> Glaubt {target} nicht. Ich bin unschuldig!"
  too_keen:
    - "<{player}> Du willst unsere Stimmen zu sehr, {target}. Nein."
    - "<{player}> Das sagt, wer durch die Abstimmung gewinnen will, {target}."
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
  same_trick:
    - "<{player}> {target} hat letztes Mal auch an Tag 1 behauptet, {role} zu sein. Gelogen."
    - "<{player}> Das kennen wir: {target}, {role}, Tag 1. Es stimmte nicht."
  victim_suspected:
    - "<{player}> {other} war gegen {target}, und jetzt ist {other} tot."
    - "<{player}> Wem nützt der Tod von {other}? {target}."
    - "<{player}> {other} hatte {target} im Verdacht. Und nun?"
    - "<{player}> Wie praktisch für {target}, dass {other} schweigt."
  switched:
    - "<{player}> {target} sagte {other} und stimmte dann anders."
    - "<{player}> Wollte {target} nicht eben noch {other}?"
  bandwagon:
    - "<{player}> {target} ist wortlos auf {other} aufgesprungen."
    - "<{player}> {target} stimmt gegen {other} mit, ohne Grund."
  eager:
    - "<{player}> {target} geht ohne Grund auf {other} los. Wozu die Eile?"
    - "<{player}> {target} nennt {other} ohne Beweis. Das ist voreilig."
    - "<{player}> {target} war sehr schnell bei {other}."
    - "<{player}> {target} lenkt den Blick auf {other}. Also schaue ich auf {target}."
  accused_me:
    - "<{player}> {target} will mich loswerden, und ich bin unschuldig."
    - "<{player}> {target} hat mich gewählt: Irrtum oder Plan."
  dodged:
    - "<{player}> {target} sollte einen Namen nennen und tat es nicht."
    - "<{player}> Von {target} kam keine Antwort."
  no_stance:
    - "<{player}> {target} hat heute niemanden genannt."
    - "<{player}> Andere beziehen Stellung. {target} nicht."
    - "<{player}> {target} wartet ab, wohin es läuft."
    - "<{player}> {target} sitzt bequem auf dem Zaun."
  pressure:
    - "<{player}> Setzen wir {target} unter Druck."
    - "<{player}> Ich will sehen, wie {target} reagiert."
    - "<{player}> Fangen wir mit {target} an. Wer springt bei?"
    - "<{player}> Piksen wir {target}. Für die Wissenschaft."
  puzzled:
    - "<{player}> Nicht verstanden, {asker}. Frag mich wen, oder warum."
    - "<{player}> Das habe ich nicht verstanden, {asker}. Sag es bitte einfacher."
  greeted:
    - "<{player}> Ich höre, {asker}."
    - "<{player}> Hallo, {asker}! Wen hast du im Verdacht?"
  obliged:
    - "<{player}> Schon gut, {asker}."
    - "<{player}> Alles klar, {asker}!"
  glad:
    - "<{player}> Gut. Dann stimm gegen {target}, {asker}."
    - "<{player}> Dann sind wir uns bei {target} einig, {asker}."
  admits_weak:
    - "<{player}> Dünn, ja. Gibt es Besseres als {target}?"
    - "<{player}> Stimmt, ein Beweis ist es nicht. Trotzdem {target}."
  stands_firm:
    - "<{player}> Es steht fest, {asker}. Ich bleibe bei {target}."
    - "<{player}> Mehr haben wir gegen niemanden, {asker}. {target}."
  weighed:
    - "<{player}> Mag sein, {asker}. Ich bleibe bei {target}."
    - "<{player}> Möglich, {asker}, aber nicht zu prüfen. Für mich {target}."
  taken_back:
    - "<{player}> Gestrichen, {asker}."
    - "<{player}> Gut, {asker}. Ich merke es mir trotzdem."
  no_skip:
    - "<{player}> Nein. Das schenkt ihnen eine Nacht. {target}."
    - "<{player}> Die Stimme ist unsere einzige Waffe, {asker}. {target}."
  claimed_late:
    - "<{player}> Wer früh redet, stirbt früh, {asker}."
    - "<{player}> Früher wäre ich nur ein Ziel gewesen, {asker}."
  claimed_early:
    - "<{player}> Ich habe es am ersten Tag gesagt, {asker}."
  bided_time:
    - "<{player}> Ich habe nichts behauptet, {asker}."
  was_listening:
    - "<{player}> Ich höre zu, {asker}. Ein Name? {target}."
    - "<{player}> Stimmt, {asker}. Ich neige zu {target}."
  owned_change:
    - "<{player}> Ja, ich habe gewechselt. Jetzt {target}."
    - "<{player}> Stimmt, {asker}. Inzwischen ist {target} die bessere Wahl."
  came_round:
    - "<{player}> Ich habe noch einmal über {target} nachgedacht."
    - "<{player}> Ich war zu nachsichtig mit {target}."
  half_heard:
    - "<{player}> Das habe ich nicht ganz verstanden, {asker}. Mein Verdacht: {target}."
  runner_up:
    - "<{player}> {target} steht weit oben auf meiner Liste, aber nicht ganz oben."
    - "<{player}> An {target} habe ich auch schon gedacht, {asker}."
  if_pressed:
    - "<{player}> Wenn ich muss: {target}. Aber lieber warte ich eine Nacht."
    - "<{player}> Am ehesten {target}, doch das reicht heute nicht."
  why_wait:
    - "<{player}> {total} leben, bis zu {count} sind schuldig. Ein Fehlgriff verliert, Warten nicht."
    - "<{player}> Wir haben nur einen Versuch, {asker}. Morgen ist ein Verdächtiger weniger da."
  will_wait:
    - "<{player}> Einverstanden, {asker}. Heute niemand."
  proves_nothing:
    - "<{player}> Das würde ein Schuldiger auch sagen, {asker}."
  has_voted:
    - "<{player}> Ich habe schon für {target} gestimmt, {asker}."
  will_decide:
    - "<{player}> Gleich, {asker}. Im Moment wäre es {target}."
  go_on:
    - "<{player}> Sprich, {asker}. Wir hören zu."
  advice_noted:
    - "<{player}> Wen es angeht, der hat es gehört, {asker}."
    - "<{player}> Jeder spielt seine Karte selbst, {asker}."
  mourned:
    - "<{player}> {target} fehlt uns, {asker}."
  consoled:
    - "<{player}> Kopf hoch, {asker}. Noch ist nichts verloren."
  credited:
    - "<{player}> Bei {target} hattest du recht, {asker}."
  one_down:
    - "<{player}> {target} sind wir los. Weiter so."
  none_caught:
    - "<{player}> Noch ist niemand überführt, {asker}."
  amused:
    - "<{player}> Sehr witzig, {asker}."
  no_votes_on:
    - "<{player}> Gegen {target} steht keine Stimme."
  held_out:
    - "<{player}> Nicht gegen {target}: {group}."
  yet_to_vote:
    - "<{player}> Es fehlen noch: {group}."
  ballot:
    - "<{player}> {target} stimmt gegen {other}."
  ballot_then:
    - "<{player}> Gestern stimmte {target} gegen {other}."
  no_ballot:
    - "<{player}> {target} hat zuletzt gegen niemanden gestimmt."
  clears:
    - "<{player}> Laut {target} entlastet: {group}."
  no_clears:
    - "<{player}> Niemand von uns ist entlastet."
  holders_are:
    - "<{player}> {group} wollen jeweils {role} sein."
  see_rules:
    - "<{player}> Das steht in den Regeln, {asker}: !hilfe und der Name der Rolle."
  still_alive:
    - "<{player}> {target} lebt noch, {asker}."
  quiet_night:
    - "<{player}> Letzte Nacht ist niemand gestorben."
  why_claimed:
    - "<{player}> Damit ihr keinen Tag an mich verschwendet, {asker}."
  prefers_another:
    - "<{player}> Für mich nicht {target}, sondern {other}."
    - "<{player}> {other} macht mir mehr Sorgen als {target}, {asker}."
  why_checked:
    - "<{player}> Ich konnte die Person nicht einschätzen, {asker}."
  keeps_plans:
    - "<{player}> Das verrate ich nicht, {asker}. Die anderen hören mit."
  keeps_target:
    - "<{player}> Ich bin {role}, {asker}, aber meine Nächte beweisen nichts."
  advice_taken:
    - "<{player}> Ich überlege es mir mit {target}, {asker}."
  lie_noted:
    - "<{player}> Du hast also gelogen, {asker}. Das merke ich mir."
  hid_role:
    - "<{player}> Stimmt, {asker}. Ich habe meine Karte verborgen, solange es ging."
  unmasked:
    - "<{player}> Es ist vorbei, {asker}. Wir haben die Stimmen."
  abstained:
    - "<{player}> Ich war mir nicht sicher genug, {asker}."
  moved_for_votes:
    - "<{player}> Meine erste Wahl hatte keine Aussicht, {asker}. Also habe ich gewechselt."
  unclaimed:
    - "<{player}> Noch nichts behauptet: {group}."
  no_night:
    - "<{player}> Es gab noch keine Nacht, {asker}."
  last_chance:
    - "<{player}> {total} leben, bis zu {count} schuldig. Ein Fehler, und es kann aus sein."
  can_miss:
    - "<{player}> {total} leben, bis zu {count} schuldig. Einen Fehler überstehen wir."
  count_wrong:
    - "<{player}> Zähl nach, {asker}: {total} leben, bis zu {count} schuldig."
  holder_is:
    - "<{player}> {target} behauptet, {role} zu sein."
  holder_none:
    - "<{player}> Niemand hat behauptet, {role} zu sein."
  holder_absent:
    - "<{player}> In diesem Spiel ist niemand {role}."
  not_on_record:
    - "<{player}> Dazu wissen wir nichts, {asker}."
  no_claim:
    - "<{player}> {target} hat nichts behauptet."
  no_claims:
    - "<{player}> Noch hat niemand eine Rolle genannt, {asker}."
  tally:
    - "<{player}> {target} führt mit {count}. Nötig sind {total}."
  no_votes:
    - "<{player}> Noch keine Stimme gegen jemanden, {asker}."
  voted_by:
    - "<{player}> Gegen {target}: {group}."
  voted_by_then:
    - "<{player}> Gegen {target} stimmten: {group}."
  died_as:
    - "<{player}> {target} ist tot und war {role}."
  no_deaths:
    - "<{player}> Noch ist niemand tot."
  conceded:
    - "<{player}> Stimmt, {asker}."
    - "<{player}> Ich habe nachgesehen, {asker}. Du hast recht."
  refuted:
    - "<{player}> Nein, {asker}. Lies nach."
    - "<{player}> So war es nicht, {asker}."
  word_only:
    - "<{player}> Das wurde über {target} gesagt, ja. Ein Beweis ist es nicht."
  deal_yes:
    - "<{player}> Abgemacht, {asker}. {target}."
    - "<{player}> Einverstanden, {asker}: {target}, solange du mitziehst."
  deal_no:
    - "<{player}> Nein, {asker}. {target} ist nicht meine Wahl."
    - "<{player}> Dafür brauche ich einen Grund gegen {target}, {asker}."
  deal_distrusted:
    - "<{player}> Nein, {asker}. Dich verdächtige ich mehr als {target}."
  deal_on_whom:
    - "<{player}> Gegen wen, {asker}?"
  deal_off_news:
    - "<{player}> Der Handel zu {target} ist geplatzt. Wir wissen jetzt mehr."
  deal_off_votes:
    - "<{player}> Für {target} reichen die Stimmen nicht. Ich wechsle."
  deal_off_you:
    - "<{player}> Du sagtest {target}, {other}, und stimmst anders. Vorbei."
  press:
    - "<{player}> Mehr hast du nicht gegen {other}, {target}?"
    - "<{player}> Warum {other}, {target}?"
  seconded:
    - "<{player}> {other} hat recht. {target}."
    - "<{player}> An {target} dachte ich auch, {other}."
    - "<{player}> Ich bin bei {other}: {target}."
    - "<{player}> Ungern, aber ja: {target}."
  objected:
    - "<{player}> Das reicht nicht gegen {target}, {other}."
    - "<{player}> Etwas hart gegen {target}, {other}."
  silent:
    - "<{player}> Von dir kam noch gar nichts, {target}. Ein Name?"
    - "<{player}> Spielst du mit, {target}? Wen verdächtigst du?"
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
    - "<{player}> {target} passt bestens. Nach dir."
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
  will_vote:
    - "<{player}> Gut. Ich stimme gegen {target}."
  vote_lost:
    - "<{player}> {target} kommt nicht durch. Ich wechsle."
  will_claim:
    - "<{player}> Gut. Ich gebe mich als {role} aus."
  cannot_claim:
    - "<{player}> Das nimmt mir keiner ab."
  will_back:
    - "<{player}> Ich halte zu dir, {target}, und stimme nicht gegen dich."
  must_bus:
    - "<{player}> Du bist verloren, {target}. Ich stimme zur Tarnung gegen dich, außer du sagst: opfere mich nicht."
  will_bus:
    - "<{player}> Wie du willst, {target}. Ich schone dich nicht."
  day_plan:
    - "<{player}> {target} ist heute am leichtesten. Soll ich?"
  day_vote:
    - "<{player}> Meine Stimme liegt auf {target}. Sag, wenn ich wechseln soll."
  wont_claim:
    - "<{player}> Gut, ich behaupte nichts."
  plan_dropped:
    - "<{player}> Gestrichen. Was stattdessen?"
  plan_steady:
    - "<{player}> Ruhig bleiben. Noch ist nichts verloren."
  plan_pleased:
    - "<{player}> Läuft. Nur nicht übermütig werden."
  will_keep_off:
    - "<{player}> Gut, {target}, wir kennen uns nicht."
  plan_excused:
    - "<{player}> Ich hatte meine Gründe. Wen willst du jetzt?"
  for_cover:
    - "<{player}> Zur Tarnung. Alles andere wäre aufgefallen."
  plan_unclear:
    - "<{player}> Nicht verstanden. Nenn mir ein Opfer, eine Stimme oder eine Rolle."
  plan_noted:
    - "<{player}> Verstanden."
  unfounded:
    - "<{player}> Nichts Handfestes, {asker}. {target} ist nur geraten."
    - "<{player}> Ich kann {target} nichts vorwerfen. Ich will sehen, wer wie reagiert."
  my_role:
    - "<{player}> Ich bin selbst {role}. Daher weiß ich es."
    - "<{player}> Die Rolle ist vergeben: ich bin {role}."
  framed_me:
    - "<{player}> Die Behauptung nennt mich schuldig, und das bin ich nicht."
    - "<{player}> Ich soll schuldig sein. Das ist falsch."
  finding_failed:
    - "<{player}> Der Befund zu {other} war falsch. Wir haben die Karte gesehen."
    - "<{player}> Was wir über {other} gehört haben, stimmte nicht."
  role_taken:
    - "<{player}> {other} war {role}. Wir haben die Karte gesehen."
    - "<{player}> {other} war doch schon {role}."
  came_second:
    - "<{player}> Die Behauptung kam erst nach der von {other}."
    - "<{player}> Erst nach {other} kam das heraus. Verdächtig."
  came_cornered:
    - "<{player}> Die Behauptung kam erst unter Druck."
    - "<{player}> Unter Druck behauptet jeder irgendetwas."
  finding_held:
    - "<{player}> Der Befund zu {other} hat gestimmt."
    - "<{player}> Dank dieser Aussage haben wir {other} erwischt."
  came_first:
    - "<{player}> Die Behauptung kam vor der von {other}."
    - "<{player}> Sie kam zuerst, {other} zog nur nach."
  undisputed:
    - "<{player}> Niemand sonst behauptet, {role} zu sein."
    - "<{player}> Niemand hat widersprochen."
  good_vote:
    - "<{player}> Die Stimme gegen {other} spricht dafür."
    - "<{player}> Immerhin war die Stimme gegen {other} richtig."
  finding_doubted:
    - "<{player}> Ich habe gesagt, was ich zu {other} hatte, {asker}. Etwas hat mich getäuscht."
    - "<{player}> Ich kann das mit {other} nicht erklären, {asker}, aber gelogen habe ich nicht."
  cleared_but:
    - "<{player}> Ja, {asker}. Aber ein Befund kann täuschen, und {other} bleibt übrig."
    - "<{player}> Stimmt, {asker}. Inzwischen wirken alle anderen sauberer als {other}."
  second_holder:
    - "<{player}> Ja, {other} hatte die Karte, {asker}. Ich auch."
    - "<{player}> Ich weiß, wie das nach {other} aussieht, {asker}. Trotzdem bin ich {role}."
  deduced:
    - "<{player}> Karten sehe ich nicht, {asker}. Ich schließe es aus dem, was nachts geschah."
    - "<{player}> Als {role} sehe ich keine Schuld, {asker}. Der Rest ist gefolgert."
  checked_the_dead:
    - "<{player}> Ich habe {other} nachts gewählt, {asker}. Wer stirbt, wusste ich nicht."
    - "<{player}> Pech mit {other} ist keine Lüge, {asker}."
  my_nights:
    - "<{player}> Ich nutze meine Nächte, so gut ich kann, {asker}. Details helfen nur den anderen."
    - "<{player}> Ich wähle, ohne zu wissen, was die anderen tun, {asker}."
  real_one:
    - "<{player}> Ich bin {role}, {asker}. Die andere Behauptung ist die falsche."
    - "<{player}> Eine der Behauptungen ist gelogen, {asker}, aber nicht meine."
  testable:
    - "<{player}> Meine Befunde liegen auf dem Tisch, {asker}. Prüft sie."
    - "<{player}> Ich habe nichts erfunden, {asker}. Das wird sich zeigen."
  had_to_claim:
    - "<{player}> Ich habe geredet, als ich musste, {asker}. Früher hätte es mich nachts erwischt."
    - "<{player}> Ich wollte es gar nicht sagen, {asker}. Ihr habt mich gezwungen."
  nobody_disputes:
    - "<{player}> Ich bin {role}, {asker}, und niemand widerspricht."
    - "<{player}> Niemand sonst behauptet, {role} zu sein, {asker}."
  was_wrong:
    - "<{player}> Bei {other} lag ich falsch, {asker}. Ein Irrtum ist keine Schuld."
    - "<{player}> {other} war ein Fehler, {asker}, das gebe ich zu."
  misjudged:
    - "<{player}> Ich habe {other} falsch eingeschätzt, {asker}. Das war Irrtum, nicht Treue."
    - "<{player}> {other} hat mich getäuscht, {asker}."
  no_haste:
    - "<{player}> Schnell heißt nicht schuldig, {asker}. {target} hatte ich längst im Blick."
    - "<{player}> Das wirkte nur plötzlich, {asker}. Ich bleibe bei {target}."
  framed:
    - "<{player}> {other} kann jeder getötet haben, {asker}. So lenkt man auf mich."
    - "<{player}> Mit dem Tod von {other} habe ich nichts zu tun, {asker}."
  parting:
    - "<{player}> Spar dir das, {asker}. Ihr erwischt die falsche Person."
    - "<{player}> Noch ist es nicht zu spät, {asker}. Ich bin auf eurer Seite."
  claim_doubted:
    - "<{player}> Ich glaube {target} nicht."
    - "<{player}> Ich zweifle an dem, was {target} behauptet, {asker}."
  outweighed:
    - "<{player}> Das spricht gegen {target}, aber gegen {other} spricht mehr."
    - "<{player}> Guter Punkt zu {target}, {asker}. Erst will ich {other}."
  picks:
    - "<{player}> Von denen {target}."
    - "<{player}> Unter denen nehme ich {target}, {asker}."
  next_suspect:
    - "<{player}> Danach {target}."
    - "<{player}> Als Nächstes würde ich {target} ansehen, {asker}."
  may_have_bussed:
    - "<{player}> Ja, du hast gegen {other} gestimmt, {asker}. Das täte ein Komplize auch."
    - "<{player}> Deine Stimme gegen {other} zählt, {asker}, ist aber kein Beweis."
  one_of_many:
    - "<{player}> Gegen {other} stimmten {count}, ja. Dir traue ich davon am wenigsten, {asker}."
  why_quiet:
    - "<{player}> Niemand ist gestorben. Vielleicht wurde jemand beschützt, {asker}. Gesagt wird es uns nicht."
  not_the_pack:
    - "<{player}> Die eigene Seite hat {target} nicht getötet, {asker}. Hier kann noch jemand nachts töten."
  killed_for_claim:
    - "<{player}> {target} hat behauptet, {role} zu sein. Deshalb wohl, {asker}."
  killed_unexplained:
    - "<{player}> Wer {target} getötet hat und warum, ist nicht bekannt, {asker}."
  no_counter:
    - "<{player}> Niemand widerspricht {target}, {asker}. Sonst will niemand {role} sein."
  plan_partly:
    - "<{player}> Ich versuche es. Versprechen kann ich ein Opfer, eine Stimme oder eine Rolle."
  no_read:
    - "<{player}> Keine Ahnung. Noch hat sich niemand verraten."
  meant_it:
    - "<{player}> Deute es, wie du willst, {asker}. Ich meine es ehrlich."
    - "<{player}> Ein Unschuldiger hätte dasselbe getan, {asker}."
  not_enough:
    - "<{player}> Ein Punkt gegen {target}, aber für meine Stimme reicht er nicht."
  claim_it:
    - "<{player}> Ist das eine Behauptung, {asker}? Dann nenn die Rolle."
  torn:
    - "<{player}> Ich weiß noch nicht, wer wirklich {role} ist, {asker}."
  when_to_claim:
    - "<{player}> Nur mit einem Befund oder in Gefahr, {asker}. Sonst lieber versteckt bleiben."
  few_results:
    - "<{player}> Die andere Nacht hat nichts gebracht, {asker}."
  you_first:
    - "<{player}> {other} auch, ja. Aber erst du, {asker}."
  was_right:
    - "<{player}> Ich war gegen {other}, und das war richtig, {asker}."
  its_you:
    - "<{player}> Du, {target}. Nur geraten."
  look_at:
    - "<{player}> Sieh dir {target} an, {asker}."
  trusts_more:
    - "<{player}> Ich traue {target} mehr."
  wont_confirm:
    - "<{player}> Ich bestätige nichts, {asker}. Noch nicht."
  saw_at_the_scene:
    - "<{player}> Eine Karte sah ich nicht, {asker}. Aber {other} war am Tatort."
  saw_elsewhere:
    - "<{player}> Eine Karte sah ich nicht, {asker}. Aber {other} war nicht am Tatort."
  several_deaths:
    - "<{player}> Ein Angriff allein erklärt das nicht, {asker}."
  your_call:
    - "<{player}> Wenn es uns nützt, ja. Du entscheidest."
  handy_excuse:
    - "<{player}> Das sagt jeder, der erwischt wird, {target}."
  learnt_by_choosing:
    - "<{player}> Ich sehe keine Karten, {asker}. Ich habe {other} gewählt und aus der Nacht meine Schlüsse gezogen."
    - "<{player}> Meine Fähigkeit galt {other}, {asker}. Der Rest ist Schlussfolgerung."
  chose_nobody:
    - "<{player}> Niemanden, {asker}. Ich habe sie nicht benutzt."
    - "<{player}> Ich habe meine Fähigkeit noch nicht eingesetzt, {asker}."
  nothing_to_choose:
    - "<{player}> Ich bin {role}, {asker}. Nachts wähle ich niemanden."
    - "<{player}> Ich bin {role} und habe nachts nichts zu tun, {asker}."
  only_seem:
    - "<{player}> Ich bin {role}, {asker}. Bei einer Prüfung wirke ich schuldig, bin es aber nicht."
    - "<{player}> Ich bin {role}, {asker}. Mehr zeigt das Ergebnis nicht."
  one_of_us:
    - "<{player}> Ich bin {role}, {asker}. Also lügst du."
    - "<{player}> Dein Wort steht gegen meines, {asker}, und meines stimmt."
  held_back:
    - "<{player}> Bei {other} war ich nicht überzeugt, {asker}. Also habe ich nicht mitgestimmt."
    - "<{player}> Ich war mir bei {other} einfach nicht sicher, {asker}!"
  how_it_looks:
    - "<{player}> Das deutest du falsch, {asker}. Ich suche sie, genau wie du."
    - "<{player}> Ich sehe, wie das wirkt, {asker}, aber dahinter steckte kein Plan."
  named_falsely:
    - "<{player}> Das Ergebnis von {other} ist falsch, {target}. Ich bin unschuldig."
    - "<{player}> Ich weiß, was {other} gemeldet hat, {target}, und es stimmt nicht."
  rings_truer:
    - "<{player}> Bewiesen ist nichts. {target} klingt für mich ehrlicher."
    - "<{player}> Es steht Wort gegen Wort, {asker}, und ich glaube eher {target}."
  look_instead:
    - "<{player}> Ihr wollt Schuldige? Nehmt {target}."
    - "<{player}> Bei {target} wäre die Stimme besser angelegt."
  left_alive:
    - "<{player}> Frag die Täter, {asker}. Vielleicht sollst du genau das denken."
    - "<{player}> Vielleicht fürchteten sie einen Schutz, {asker}."
  thin_case:
    - "<{player}> Ich bürge nicht für {target}, {asker}. Der Vorwurf war nur schwach."
    - "<{player}> Es schien mir einfach unfair gegenüber {target}, {asker}."
  two_for_one:
    - "<{player}> Verliebte sterben gemeinsam, {asker}. Da sollten wir uns sicher sein."
  forgiven:
    - "<{player}> Schon gut, {asker}."
    - "<{player}> Nichts für ungut, {asker}. Das gehört zum Spiel."
  lie_low:
    - "<{player}> Morgen bleiben wir ruhig, geben nichts zu und lenken auf {target}."
  plan_forgiven:
    - "<{player}> Schon gut. Hauptsache, wir gewinnen."
  plan_rules:
    - "<{player}> Frag die Spielleitung: !hilfe und der Name der Rolle. Hier lesen nur wir mit."
  unheard:
    - "<{player}> Von {group} kam heute noch nichts."
  all_heard:
    - "<{player}> Heute haben schon alle etwas gesagt, {asker}."
  no_ties:
    - "<{player}> Ich kenne die Karte von {other} nicht, {asker}. Gleicher Meinung zu sein macht uns nicht zum Team."
  not_revenge:
    - "<{player}> Das ist keine Rache, {asker}. Ich kenne meine Karte, also ist ein Angriff auf mich verdächtig."
  plausible:
    - "<{player}> Kann sein, {asker}. Was {target} geschah, erfahren wir nicht."
  may_be_fooled:
    - "<{player}> Eine Prüfung kann täuschen, {asker}. Besser als Raten ist sie trotzdem."
  how_to_play:
    - "<{player}> Fragen, Druck machen und die Stimmen lesen, {asker}."
  prey_risky:
    - "<{player}> Vorsicht. {target} will {role} sein, das kann einen von uns das Leben kosten. Du entscheidest."
  prey_seen:
    - "<{player}> {target} ist {role}. Das habe ich gesehen."
  my_card:
    - "<{player}> Unter uns: Ich bin {role}."
  my_move:
    - "<{player}> Mein letzter Zug: {verb} {group}."
  inconclusive:
    - "<{player}> Mein letzter Zug: {verb} {group}. Das Ergebnis beweist nichts."
  convince_me:
    - "<{player}> Ein Ergebnis, {asker}, oder ein besserer Verdacht gegen jemand anderen."
  wolf_was_against:
    - "<{player}> Stimmt, {other} war gegen {target}. Das spricht für {target}, kann aber Tarnung sein."
  pack_count:
    - "<{player}> {total} leben noch. Noch {count} von ihnen, dann sind wir gleichauf."
  earlier_move:
    - "<{player}> Nacht {count}: {verb} {group}."
  rested:
    - "<{player}> In Nacht {count} niemanden, {asker}."
  still_has:
    - "<{player}> Das habe ich noch, {asker}: {verb}."
  used_up:
    - "<{player}> Alles verbraucht, {asker}."
  clear_may_miss:
    - "<{player}> Ein sauberer Befund beweist nichts, {asker}. {role.capital} besteht ihn auch."
  clear_is_old:
    - "<{player}> Der Befund zu {other} ist alt, {asker}. Seitdem hat jemand die Seite gewechselt."
  my_mistake:
    - "<{player}> Mein Fehler, {asker}."
    - "<{player}> Dann habe ich dich falsch verstanden, {asker}."
  with_you:
    - "<{player}> Ich bin dabei, {asker}. {target}."
  will_counter:
    - "<{player}> Gut. Wird einer von uns genannt, gebe ich mich als {role} aus."
  will_follow:
    - "<{player}> Stimm ab, {target}, ich ziehe nach."
  real_finder:
    - "<{player}> Ich halte {target} für echt."
  nothing_seen:
    - "<{player}> Bisher nichts Brauchbares."
  clear_granted:
    - "<{player}> Stimmt, {asker}. {role.capital} besteht jede Prüfung."
  clear_outweighed:
    - "<{player}> Der Befund beruht nur auf einem Wort, {asker}."
  moved_on_a_guess:
    - "<{player}> Ich habe es mir anders überlegt, {asker}."
  why_chose:
    - "<{player}> Ich musste raten, {asker}."
  too_slow:
    - "<{player}> Ich war dafür, {asker}. Die Mehrheit gegen {other} stand vor meiner Stimme."
  no_partner:
    - "<{player}> Ich kann keinen Partner nennen, {asker}."
  my_partner:
    - "<{player}> {other}, {asker}."
  to_face:
    wolf_was_against:
      - "<{player}> Stimmt, {other} war gegen dich, {target}. Das spricht für dich, kann aber Tarnung sein."
    thin_case:
      - "<{player}> Ich bürge nicht für dich, {target}. Der Vorwurf war nur schwach."
    look_instead:
      - "<{player}> Auf dich sollten sie schauen, {target}."
    rings_truer:
      - "<{player}> Bewiesen ist nichts, {target}, aber ich glaube dir."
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
    runner_up:
      - "<{player}> Du stehst weit oben auf meiner Liste, {target}."
    if_pressed:
      - "<{player}> Am ehesten du, {target}. Aber lieber warte ich."
    holder_is:
      - "<{player}> Du willst {role} sein, {target}."
    tally:
      - "<{player}> Du führst mit {count}, {target}. Nötig sind {total}."
    has_voted:
      - "<{player}> Meine Stimme liegt auf dir, {target}."
    will_decide:
      - "<{player}> Gleich, {target}. Im Moment wärst du es."
    was_listening:
      - "<{player}> Ich habe zugehört, {target}, und verdächtige dich."
    owned_change:
      - "<{player}> Ja, ich bin umgeschwenkt, {target}. Auf dich."
    weighed:
      - "<{player}> Mag sein, {target}. Dich behalte ich trotzdem im Auge."
    admits_weak:
      - "<{player}> Viel ist es nicht, {target}. Nenn mir jemand Besseren."
    stands_firm:
      - "<{player}> Protestier nur, {target}. Ich bleibe dabei."
    no_skip:
      - "<{player}> Das hättest du gern, {target}. Ich will dich."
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
    same_trick:
      - "<{player}> Letztes Mal warst du an Tag 1 auch {role}, {target}. Gelogen."
    victim_suspected:
      - "<{player}> {other} war gegen dich, {target}, und ist jetzt tot."
    switched:
      - "<{player}> Du sagtest {other}, {target}, und stimmtest anders."
    bandwagon:
      - "<{player}> Du bist wortlos auf {other} aufgesprungen, {target}."
    eager:
      - "<{player}> Du bist ohne Grund auf {other} los, {target}."
    accused_me:
      - "<{player}> Du bist gegen mich, {target}, und ich bin unschuldig."
    dodged:
      - "<{player}> Du solltest einen Namen nennen, {target}."
    no_stance:
      - "<{player}> Du hast heute niemanden genannt, {target}."
    pressure:
      - "<{player}> Um zu sehen, wie du reagierst, {target}."
      - "<{player}> Jemand muss anfangen, {target}."
    unfounded:
      - "<{player}> Du hast nichts getan, {target}. Ich wollte deine Reaktion sehen."
      - "<{player}> Nur geraten, {target}. Nenn mir jemand Besseren."
    no_haste:
      - "<{player}> Schnell heißt nicht schuldig, {target}. Dich hatte ich längst im Blick."
    claim_doubted:
      - "<{player}> Ich glaube dir nicht, {target}."
    picks:
      - "<{player}> Von denen du, {target}."
    next_suspect:
      - "<{player}> Danach du, {target}."
    no_counter:
      - "<{player}> Niemand widerspricht dir, {target}."
    trusts_more:
      - "<{player}> Dir traue ich mehr, {target}."
  to_other:
    outweighed:
      - "<{player}> Das spricht gegen {target}. Dich halte ich trotzdem für verdächtiger, {other}."
    learnt_by_choosing:
      - "<{player}> Ich habe dich gewählt, {other}. Der Rest ist Schlussfolgerung."
    saw_elsewhere:
      - "<{player}> Ich habe keine Karte gesehen, {other}. Aber du hast in jener Nacht niemanden angegriffen."
    saw_at_the_scene:
      - "<{player}> Ich habe keine Karte gesehen, {other}. Aber du warst nachts unterwegs wie ein Angreifer."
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
