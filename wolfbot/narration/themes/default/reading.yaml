# The words that the bot understands, by kind. A line lists words and set phrases, parted by commas.
# Case, accents and apostrophes do not matter. The longest phrase wins, even over a player's name.
# A word may be of several kinds: "I'm" is both `me` and `be`, as is the Spanish "soy".
reading:
  # People. `we` is also whoever is called on to vote, and `it` is the one in "it's bob".
  me: "i, what did i do, what have i done, stop I'm, stop i am, i found, me, myself, I'm, I've, i will, I'll, iam, ima, imma, my role, my card, my card says, i got, i rolled, i drew, I'm no, it's me the, this is your, am, am i, I'm your, i am your, do you trust me, do you believe me, i m"
  we: "we, us, we're, we'll, we will, let's, let us, everyone, everybody, every1, y'all, you all, you guys, town should, village should, why don't we, how about we, what about we, can we, shall we, i want us to, anyone want to, anyone wanna, who wants to, can everyone, can you all, could we, both of you, you two, you're all, all of you, either of you, you lot, you me"
  you: "you, u, you're, ur, your, yours, yourself, you've, you will, will you, your vote, your votes, ur vote, your claim, explain that, explain this, explain yourself"
  he: "he, she, him, her, he's, she's, he's no, she's no, they, them, they're, he will, she will"
  they: "they, them, they're"  # those of `he` that may mean the other side
  it: "it, it's, it will, gotta be, has to be, got to be, must be, it's gotta be, it's got to be"

  # Grammar. `be` is any word that ties a person to what he is.
  be:
    - "is, are, am, be, been, being, r, iz, I'm, iam, so is, so are, neither is, my card says, you're, ur, he's, she's, they're, we're, it's, who's, what's, was, were, i got, i rolled, i drew, this is your, it's me the"
    - "am i, I'm your, i am your, stop I'm, stop i am, to be a, happen to be, happens to be, turned out to be, turns out to be, as a, as the, as your, checked out, checks out as"
    - "isn't, aren't, ain't, wasn't, weren't, I'm no, am no, is no, are no, he's no, she's no, will be, gotta be, has to be, got to be, must be, it's gotta be, it's got to be"
    - "seems, seem, seemed, seeming, seems like, seem like, seems to be, looks, look, looking, looked, looks like, look like, sounds, sound, sounding, sounds like, sound like, feels, feels like, acts, act, acting, acted, acts like, acting like, smells, smells like, reads, reads as, as, appears, appears to be, behaving, playing like, came back, came up, comes back, showed up, turned out, i m, gives off, giving off, gives, giving, comes across as, comes off as, strikes me as, gives me, giving me"
  past: "was, were, wasn't, weren't, used to, used to be, who did"
  # A `not` that is a `filler` too only echoes another, as the Spanish "tampoco" does.
  not: "not, against lynching, against hanging, against voting, neither, neither is, never, don't, doesn't, didn't, isn't, aren't, ain't, wasn't, weren't, can't, cannot, couldn't, won't, wouldn't, shouldn't, non, stop, quit, doubt, no way, no chance, no longer, no reason to, no need to, I'm no, am no, is no, are no, he's no, she's no, nothing, hardly, least, unlikely, anything but, anyone but, far from, haven't, hasn't, dnt, didn't kill, did not kill, never killed"
  # A name before one of these is spoken of, and not to: "bob hasn't voted".
  auxiliary: "had, doesn't, didn't, hasn't, can't, cannot, couldn't, won't, wouldn't, shouldn't, never"
  article: "a, an, the, one of the, one of, our, another, the other, the last, the second, a member of the, part of the, in the, teh, da, th, 1 of the"
  preposition: "for, on, to, of, at, from, about, with, against, by, onto, towards, 4, out, off, dead, gone, alone, over, than, instead of, rather than, except"
  # Words that add nothing, and can stand anywhere.
  filler:
    - "therefore, two of, three of, 2 of, 3 of, among, by elimination, which means, that means, really, very, so, too, also, just, only, still, already, even, quite, pretty, super, way, kinda, kind of, sorta, sort of, a bit, a little, a lil, bit, little, somewhat, extremely, highly, hella, mad, awfully, rather, real, true, actual, actually, literally, honest, honestly, seriously, most, more, much, such, both, all, either, as well, again, classic, typical, obvious, total, complete, filthy, dirty, damn, bloody, fucking, freaking, suddenly, lowkey, earlier, between, last nite, lowly"
    - "def, defo, definitely, definately, totally, totaly, clearly, obviously, obv, certainly, surely, absolutely, sure, for sure, fs, 100, confirmed, conf, indeed, no doubt, without a doubt, I'm sure, i swear, i promise, i know, trust me, believe me, I'm telling you, I'm telling u, i tell you, for real, fr, tbh, ngl, btw, fyi, af, as hell, rn, atm, to me, so far, to be honest, i agree"
    - "ok, okay, k, fine, well, yeah, yea, yes, yep, yup, oh, ah, hmm, hm, um, uh, hey, hi, yo, wait, alright, anyway, then, lol, lmao, haha, hehe, xd, guys, folks, people, man, dude, bro, mate, come on, cmon, now, right now, today, tonight, this time, this round, this game, first, next, here, instead, last night, yesterday, yet, at all, anymore, exactly, else, right here"
    - "do, does, did, should, shall, must, can, gonna, going to, wanna, want to, need to, have to, gotta, ought to, would like to, I'd, down to, time to, have, has, plain, plain old, simple, regular, normal, ordinary, humble, boring, basic, member, one, sorry, i mean, kindly, you got me, you caught me, i confess, i admit it, personally, currently, that makes, which makes, always been, all game, this whole time, that's, tho, though"
  # Everyday words that are never the start or a misspelling of a name.
  common:
    - "my, his, their, this, that, these, those, there, than, up, in, into, over, any, some, see, got, say, try, let, put, run, win, won, die, day, night, game, time, new, old, big, lot, two, yet, bye, thanks, thank, nice, great, right, wrong, like, love, make, made, come, came, give, keep, know, need, tell, talk, play, read, edit, add, ask, bot, end, far, few, fun, lag, rip, sad, same, tie, top, ya, ^, whoever you want, who you want, whatever you want"
    - "it's down to you, it's up to you, the only one, hunted, guarded, trusted, cleared, dying, trying, noting, something, anything, better, later, never mind, morning, evening, sleep, ready, care, miss, rest, start, wonder, quiet, lair, i know who, don't know who, no idea who, whoever, no result, no results, no check, no vision"
    - "kidding me, not kidding, not joking, no kidding, you kidding, you joking, you're kidding, you're joking"
    # These name a role only in a ruleset that has it: elsewhere "I'm a fool" is no claim.
    - "fool, jester, cursed, blessed, prince, angel, witch, unseen, stealthy, fighter, warrior, alpha, wizard, drifter, sibling, apprentice, traitor, minion, hag, lookout, guard"
  and: "and, &, +, n, nor, plus"
  or: "or, /"
  # A `pause` that is a `why` too asks only where it opens a question.
  pause:
    - "because, cause, cuz, coz, bc, since, no, nope, nah, don't know, dunno, idk, as usual, as always, like i said, i said, i repeat, i told you, i knew it, you know, guess what, which is, otherwise, i already said, i just said, i keep saying, as i said, I'm saying, I'm just saying, i told u, if you ask me, if anyone's wondering, if anyone is wondering, if you must know, if that helps, in case you're wondering, if i had to guess, if i had to pick, don't worry, right?, isn't it, aren't you"
    - "my bad, yes or no, that's why, which is why, which is exactly why, this is why, that is why, i see why, i get why, i understand why"
  but: "but, however, although"
  # Opens a clause that belongs to the last one, even after a comma: the German "dass".
  that: "that, that's"
  # Opens a deduction, which is no finding. Each must be of another kind too.
  hence: "so, therefore, two of, three of, 2 of, 3 of, among, by elimination, which means, that means, that makes, which makes"
  # Those of the prepositions that bring in the player who is passed over.
  than: "over, than, instead of, rather than, except"

  # What a player may be said to be. The names of the roles count too.
  wolf:
    - "wolf, wolves, werewolf, werewolves, ww, wolfie, woof, wofl, wolfs, wulf, scum, evil, bad, guilty, red, baddie, bad guy, bad guys, villain, culprit, the one, killer, killers, murderer, murderers, murder, baddies, villains, evils, scums, culprits"
    - "mafia, maf, mafias, mafioso, mafiosi, mob, mobster, mobsters, gangster, mimic, mimics, alien, aliens, impostor, imposter, impostors, imposters, one of them, one of the bad guys, the pack, my red check"
  suspicious:
    - "sus, suss, sussy, susp, suspicious, sketchy, nervous, sketch, shady, fishy, dodgy, shifty, scummy, scummiest, wolfy, wolfish, wolfing, wolfiest, weird, strange, odd, off, lying, lies, lied, liar, fake, faker, faking, fakeclaiming, bluffing, untrustworthy, hiding something, up to something, doesn't add up, stop lying, not to be trusted, untrusty, deceptive, sneaky, a threat, full of it, the problem, a suspect, feels wrong, suspect number one, bussing, deflecting"
    - "hostile, defensive, aggressive, evasive, too quiet, suspiciously quiet, awfully quiet, contradicting, slipped, caught, did it, scumread, my scumread, wolf energy, can't be trusted, cannot be trusted, a problem, fraud, problematic, scumslipped, suspish, my vote stays, my vote's, number one suspect, weird feeling, his partner, her partner, their partner, the partner, hiding smth, hiding sth"
    - "my suspect, my suspects, my top suspect, my main suspect, prime suspect, top suspect, main suspect, my vote, my vote goes, my guess, my pick, my bet, my money, my money's, my suspicion, bad vibes, bad vibe, bad feeling, weird vibes, wolf vibes, mafia vibes, sus vibes, wolf written"
    - "must die, should die, has to die, needs to die, must go, should go, has to go, needs to go, gotta go today, should hang, must hang, must pay, should be out, should be lynched, should be killed, should be eliminated, should be voted out, should be next, should be voted, should be voted off, should be kicked out, should be hanged, deserves to die, deserves to hang"
  clear:
    - "innocent, inno, innocents, clear, clean, cleared, safe, good, fine, ok, okay, alright, legit, green, genuine, trustworthy, telling the truth, is real, probably real, prob real, likely real, seems real, looks real, good guy, good guys, good one, no wolf, no werewolf, no mafia, harmless, locktown, my green check, top town, my townread, checks out, good vibes, can be trusted, did nothing wrong, didn't do it, didn't kill anyone"
    - "town, townie, towny, village, villager, villagers, villagery, vill, villa, vil, villy, human, citizen, civilian, civ, bystander, crew, crewmate, ensign, good person, on our side, on your side, on our team, on your team, one of us, one of you, on the village side, on the village's side, on the town's side, town side, team village, on the village team, on the town team"
  # Those of the verdicts and verbs that count only when nothing follows: "bob is good", "get bob",
  # "I saw bob".
  mild: "good, fine, ok, okay, alright, safe, bad, red, green, weird, strange, odd, off, the one, good one, the problem, get, go, want, leave, hostile, aggressive, caught, take, finish, saw, seen, a problem"
  # A speaker's defence of himself.
  plea: "wrong guy, wrong person, wrong man, wrong girl, get off me, get off my back, did nothing wrong, didn't do anything, didn't do it, didn't kill anyone, you can trust me, I'm being framed, nothing to hide, nothing to do with it, not the one, stop blaming me, stop accusing me, wasn't me, I'm on your side, I'm on your team, I'm on the village side, I'm on the village team, I'm on the town's side, I'm on ur side"
  # Other names of roles, as ROLE = names.
  roles:
    - "villager = vill, vil, villa, villy, vt, vanilla, vanilla town, vanilla townie, townie, bystander, civilian, civ, citizen, crewmate"
    - "doctor = doc"
    - "angel = ga"
    - "guardian = guard"

  # Verbs whose object is a player. `voted` tells of a vote, and so calls for none.
  # A verb of both kinds is only news when its subject is a name.
  vote:
    - "against lynching, against hanging, against voting, vote, voting, will vote, would vote, would go with, votes on, lynch, lynching, will lynch, hang, hanging, kill, killing, will kill, eliminate, eliminating, execute, eject, ejecting, convict, whack, eat, attack, kick, get rid of, take out, go for, go with, going with, going for, go after, pile on, wagon on, bandwagon, switch to, switching to, pick, choose, prefer, target, nominate, i voted, consider voting, kil, kll, vte, vtoe, votte, voe, lych, linch"
    - "everyone on, everybody on, all on, let's do, I'm on, say bye to, leaning, lean, get, go, want, off with, string up, vote off, put your votes on, take, finish, burn, hammer, yeet, vot, death to, down with, all in on, sticking with, stick with, join me on, that leaves, why not vote, why not lynch, wagon, should hang, must hang"
  voted: "by voting, after voting, before voting, i voted with, i voted you, one vote from, voted, votes, picked, chose, switched to, unvote, unvoted, accused, accusing, accuses, blame, blaming, defend, defending, defended, push, pushing, pushed, died, killed, lynched, hanged, wants, votes on, more vote, more votes, my vote off, my vote from, vote with, voting with, will vote with"
  slew: "killed, murdered, ate, didn't kill, did not kill, never killed"  # "bob killed ann" accuses bob
  suspect: "suspect, suspecting, accuse, distrust, mistrust, fos, onto you, eye on, eyes on, not buying, don't buy, call out, scumreading, i scumread, i blame, doubts about, something off about, something's off about, something is off about, something's up with, I'm watching, don't listen to"
  trust: "trust, trusting, believe, vouch, vouching, townread, get off, lay off, leave, spare, townreading, i cleared, feel good about, good feeling about, stop accusing, stop blaming, stop pushing, good vibes from"
  # Those of the verbs that may follow their object, as in the German "bob lynchen".
  after_object: ""
  think: "think, thinking, thing, believe, guess, guessing, bet, reckon, feel, feel like, feeling, i suppose, i say, I'd say, i would say, i would guess, convinced, my gut says, my gut tells me, gut says, find, consider"
  sure: "definitely, def, for sure, 100, obviously, clearly, no doubt"  # makes a charge of a bare name
  maybe:
    - "maybe, perhaps, probably, prob, probs, prolly, possibly, likely, might, may, could, imo, imho, in my opinion"
    - "gotta be, has to be, got to be, must be"
  # A speaker's look at a player, and the words that mark what it showed.
  look: "checked, i found, saw, seen, peeked, peeked at, scanned, inspected, investigated, scried, seered, looked at, looked into, viewed, id'd, frisked, visited, probed, tested, used my power on, used my ability on"
  vision: "my vision, my visions, my check, my checks, my peek, my peeks, my scan, my scans, my result, my results, my findings, my investigation, my red check, my green check, last night's check, my vision says, my vision showed, my check says, my check showed, vision, visions, result, results, came back, came up, comes back, showed up, n0, n1, n2, n3, n4, n5, night 1, night 2, night 3, night 4, night one, night two, night three, first night, a vision, had a vision, check on, got a result, checked out, checked as, scanned as, showed as, peek on, bot told me, bot says, bot said"
  # Marks a role as the speaker's own, as in "claiming seer" and "seer here".
  claim: "claim, claiming, hardclaim, hardclaiming, hard claim, hard claiming, hc, cc, counterclaim, counter claim, counterclaiming, roleclaim, role claim, ccing"
  here: "here, just a, just an, only a, only an, reporting in, speaking, as a, as the, as your, right here"

  # Questions. An `asking` word makes a question of the clause that it opens.
  asking: "is, are, r, am i, was, were, do, does, did, can, could, should, shall, would, isn't, aren't, will you, how, when, where, any, anyone, anybody"
  who: "who, who's, whom, whose, who'd, who're, which one, which of us, which of you, who did, i wonder who"
  why: "why, y, why'd, why's, how come, what for, what makes you, what made you, explain, explain that, explain this, explain yourself, justify, your reason, your reasoning, any reason, reasoning, based on what, how do you know, are you sure, what did i do, what have i done, what's your evidence, any evidence, any proof, prove it, what's your proof, how do u know, how would you know, elaborate, reasons, your reasons, your case, ur case, ur reasoning, ur reason, reason for, what makes me"
  what: "what, what's, wat, wut, which"
  card: "role, roles, card, reveal your role, reveal yourself"
  # Whole questions about what a player did at night, and whole demands that he speak for himself.
  findings:
    - "who did you check, who did u check, whom did you check, who'd you check, who have you checked, who you checked, who did you see, who did u see, whom did you see, who have you seen, who did you look at, who did you scan, who did you peek, who did you inspect, who did you investigate, who did you visit, who did you protect, who did you guard, who did you save"
    - "what did you see, what did u see, what did you find, what did you find out, what have you found, what did you learn, what did you do, what did u do, where were you, what are your results, what were your results, what was your result, what's your result, what are your findings, any results, any findings, what have you done"
  defence: "any defence, any defense, your defence, your defense, defend yourself, defend urself, convince me, convince us, prove you're innocent, prove your innocence, any last words, anything to say for yourself, what do you have to say, what do you have to say for yourself, what's your defence, what's your defense, last words"
  opinion:
    - "suspects?, your suspects, the suspects, our suspects, any suspects, suspicions, any suspicions, any ideas, any leads, leads, any guesses, thoughts, any thoughts, your reads, your read, your scumread, your top scumread, your scumreads, any reads, your suspect, your top suspect, your guess, your pick, what do you think, what do u think, wdyt, suspect anyone, suspect anybody, have a suspect, anyone suspicious, anyone sus, anybody suspicious"
    - "what do you all think, what do you guys think, what do y'all think, what do we think, what does everyone think, any clues, any theories, any hunches, any idea, any suggestions, say something, speak up, do you trust me, do you believe me, reads?, ideas?, a lead, got a lead, have a lead, have an idea, what's your take, where do you stand, give us a name, who you got, what are we thinking, who did it, who's next, who now, got any suspects, got any ideas, got any leads, got any reads, have a read"

  # What is not the speaker's own word: the rest of the sentence after an `if`, or a clause of `hearsay`.
  if: "if, unless, whether, suppose, assuming, imagine, in case, what if, until, let's say, say i, say I'm, assume, according to, may or may not, supposing, worst case, worst case scenario"
  hearsay:
    - "said, says, saying that, told, claims, claimed, thinks, thought, believes, called, calling, calls, would, would've, wish, hope, hoping, pretend, pretending, want to be, wanna be, not sure, not saying, doesn't mean, don't care, nobody said, suspects, trusts, saying, is sure, is certain, is convinced, want us to, want you to, can't believe, less, was sure, was certain, was convinced, asked, asks, can't both, cannot both, not both, no way to know, no way of knowing, don't know that"
    - "there's a, there is a, your result, your check, not because, people think, should have, should've, could have, could've, was going to, was gonna, wanted to, sees, shows as, show as, it makes, it will make, to make, make him look, make her look"
    - "last game, next game, previous game, other game, yesterday's game, last time, next time, next night, tomorrow night, always, usually, in real life, irl"
  # With `irony` nobody is taken to confess, and with a `joke` the whole line goes unheard.
  irony: "sure, yeah right, oh yeah, totally, obviously, clearly, definitely, of course, apparently"
  joke: "jk, j/k, just kidding, kidding, joking, /s"
  laughter: "lol, lmao, haha, hehe, xd"

  # The arguments of commands: "vote nobody", "vote peace", "kill bob yes", "kill bob please", "pass tonight".
  nobody: "nobody, no one, noone, none, no lynch, nolynch, nl, no kill, no vote, no conviction, no ejection, abstain, skip, pass"
  peace: "peace"
  "yes": "yes, y, confirm, I'm sure, do it"
  please: "please, pls, plz, plox, thanks, thx, the game, tell us, tell me"
  now: "now, right now, tonight, today, first, then, instead, again"

  # Turns of phrase, for what the kinds of word above cannot say. (a|b) is a choice, and (a|b|) may be
  # left out. * is up to six words, ^ the start of a clause, $ its end and END a sentence's. NAME is a player, WHO is a
  # player or a pronoun, and ROLE, WOLF and NUMBER are what they say.
  # In cues and in lines alike, `respelt` first turns each word before an = into those after it.
  respelt:
    - "^ = agreed, u ya yu = you, ur youre yours = your, r = are, y = why, im = i am, ive = i have, ill = i will, youve = you have, she = he, shes hes = he is, her him = he"
    - "whats wats = what is, whos = who is, thats = that is, its = it is, theres = there is, wat wut = what, didnt = did not, dont = do not, doesnt = does not, isnt aint = is not"
    - "arent = are not, wasnt = was not, havent hasnt = has not, have = has, cant cannot = can not, wont = will not, lets = let us, whyd = why did, whod = who did, wanna = want to"
    - "gonna = going to"
    - "bc cuz coz cause = because, til till = until, tmrw tmr tomorow tomm = tomorrow, yday = yesterday, vs versus = v, anybody = anyone, somebody = someone, everybody = everyone"
    - "w = with, abt = about, rite = right, nite = night, tonite = tonight, lynch hang eliminate execute = vote, lynched hanged hung = voted, lynching hanging = voting"
    - "yea yep yup yeh ye yah = yeah, okay k kk = ok, nope naw = nah, one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9"
    - "lol lmao haha hahaha just really very pretty kinda super actually literally honestly tbh ngl btw guys pls plz please even still hmm hm um uh wtf dude bro rn quite also all already ="
  cues:
    holdouts: "who (has not|did not|is not|was not|never|else has not) (vote|voted|voting|on) (for|against|on|out|) (WHO|), who (is|was|stayed|kept) off (the|) WHO, who (has|needs|is left|is yet) to vote, who are we waiting (on|for)"
    ballot:
      - "who (did|has|is|was|does) WHO (vote|voted|voting|on) (for|against|on|) (yesterday|today|d NUMBER|day NUMBER|again|) $, (how|what) did WHO vote, where (is|was) NAME (=|) vote"
      - "^ did WHO vote (for|against|on|) (NAME|me|he)"
    clears:
      - "who (is|has been|got|was|are|else is) (cleared|confirmed|clear|checked|green|safe), who (is left|is there left|remains) to check, who can we (rule out|cross off)"
      - "who * (i|we) can trust, who can (i|we) trust"
    unclaimed: "who * (has not|did not) (claim|claimed), who (is|are) unclaimed, who (has|needs|is left) to claim"
    # Questions that anyone can answer from the record.
    case:
      - "(what is|what was|where is|is there|is there any|any|explain|tell me) (the|a|our|your|this|) (case|evidence|argument|deal|reason|reasoning|problem|issue|story|proof) (on|against|for|with|about|behind) (voting|) WHO"
      - "^ (case|evidence) (on|against) WHO, what (do|has) (we|you) (has|got) (on|against) WHO, what (did|has|is) WHO (do|done) (wrong|) $, what is (wrong|up) with WHO"
      - "why (is|are|do|does|did|should|would) (we|anyone|everyone|people|yall|they) * WHO, why (the|so many|this) (votes|wagon|push|heat|hate|pile) (on|for|against) WHO"
      - "why is WHO (sus|suspicious|getting|being|up|a suspect), (explain|sell me on) the WHO (wagon|vote|votes|case|push), (fill me in|catch me up|remind me) * WHO"
      - "what (is|has|was) WHO (supposed|meant) to, why (are|did|do) you (2|3|both|lot|people) * WHO"
      - "why (are|is|do|would) (we|everyone|people|yall) (skipping|abstaining|waiting|skip|abstain)"
      - "why * is WHO (the wagon|the vote|leading|on the block)"
    stakes:
      - "(is|are) (it|this|we|today) (at|in|) (lylo|mylo|elo|melo|parity|endgame), (lylo|mylo) (yet|now|today|) ?"
      - "how many (WOLF|of them|of us|people|players|mislynches|misses|mistakes|days|are) * (left|alive|remain|remaining|there|has|get|afford), how many WOLF"
      - "can we (afford|survive|risk|miss|mislynch|lose), (do|will) we lose if, what (happens|) if we (miss|mislynch|are wrong|get it wrong|get this wrong)"
      - "is (this|it|today) (our|the) last (day|chance|shot|vote), what (are|is) the (numbers|score|odds|math), (are|is) (there|the) (any|a|) WOLF (left|dead|alive)"
      - "do we has (a|any|another) (spare|mislynch|miss|room|margin)"
    holder:
      - "^ any ROLE (want to|going to|care to), who (is|are|was|were|has|got|here is) (the|our|a|an|) (real|other|) (ROLE|lovers|couple|masons) (here|again|then|now|) $"
      - "who (claimed|claims|is claiming|has claimed|said they were) (to be|) (the|a|) ROLE"
      - "(is|has|did|does) (anyone|someone) (here|) (claim|claimed|claiming|has|) (the|a|an|) ROLE"
      - "(is there|do we has|are there|was there|has we got) (a|an|any|the|) (ROLE|lovers|masons)"
      - "^ any (ROLE|lovers) (claims|claim|here|around|left|alive|out there|in this game|) $, is (the|our) ROLE (dead|alive|in|out|around|here|gone), who is in love"
      - "(where is|what happened to) (the|our) ROLE"
      - "who (blocked|visited|protected|saved|attacked|roleblocked|hexed) WHO"
      - "who gave (me|NAME)"
      - "who (looks|seems|feels|smells|sounds|acts) like (the|a) ROLE"
      - "^ ROLE (who|what|where) (did|do|are) you"
      - "how did (you|NAME) (survive|live)"
    claims:
      - "(does|will|can|) anyone (counter|cc|counterclaim|dispute), what (did|does|has|is) WHO (claim|claimed|claiming), (did|has) WHO (claim|claimed)"
      - "what (is|was) NAME (=|) (claim|role), what role (is|did) NAME, who (has|) claimed, ^ any claims, (has|did) anyone (claim|claimed), what are the claims"
      - "who has (not|) claimed"
      - "anyone (want to|going to|) (counter|countering|cc|ccing|counterclaim|counterclaiming), ^ any (counter|counters|cc|counterclaim) ?"
    votes:
      - "what is the count $, who (voted|is voting|has voted|votes|was on|is on|hammered|started the wagon on) (for|on|against|out|) WHO"
      - "how many (votes|are|people are) * (on|for|against) WHO, how many (more|) votes, (vote count|votecount|vote tally|tally|vc) $"
      - "who (is|has) (leading|ahead|winning the vote|the most votes|most votes|on the block|getting voted|in the lead), (what|where|how) (are|is|do) the (votes|vote|wagon|wagons)"
    deaths:
      - "who (died|is dead|got killed|was killed|got eaten|was eaten|did we lose|got voted|was voted|did we vote|did they kill|did the WOLF kill|is out)"
      - "what (role|) (was|did) NAME (flip|flip as|) $, (was|did) NAME (a|the|flip|) (ROLE|town|innocent|good) ?, (did|has) (anyone|nobody|someone) (die|died)"
      - "(how|why) did (NAME|nobody|no 1) die, is NAME (dead|alive|out) $, what happened (last night|to NAME), why (was there|) no (kill|death)"
      - "^ (nobody|no 1) (died|has died|was killed)"
      - "why (nobody|no 1) (died|was killed), who (killed|shot|got) NAME $"
    rules:
      - "^ (can|does|do|will|would) (the|a|) (ROLE|WOLF) (see|know|count|show|win|die|protect|save|block|kill|get|self|work), what happens (if|on|when|with) (we|it is|there is|a|the|) (a|) (tie|ROLE), how (does|do) (the|a|) ROLE (work|win)"
      - "what (does|do|can) (a|the|my|) ROLE do"
      - "(can|could|is|are) (there|both|it) * (this|the) (setup|ruleset|mode), is (that|it|this) (possible|allowed) ?"
      - "what (does|do) (your|the|a|that|my) (totem|power|ability|role) do"
    # To whoever has learnt something in the night.
    news:
      - "anyone (got|has) any $, anyone (got|has|has got|hear|learn|learnt|learned|find|found|see|saw|get) (any|some|) (anything|something|info|information|results|news)"
      - "anyone with (a|any) (night|) (result|results|info), ^ ROLE (got|has) (anything|something|a result)"
    # Questions to one player.
    findings:
      - "(give|tell) (me|us) your (NUMBER|) (checks|results)"
      - "^ (any|your|got|got any|what are your|give us your|share your|post your|) (results|result|findings|checks|reports|report|info|visions) (from|for|) (last night|n NUMBER|night NUMBER|) (?|$)"
      - "(who|whom|what) (else|) (did|has|) you (check|checked|see|saw|block|blocked|roleblock|protect|guard|save|heal|visit|track|watch|follow|target|scan|peek|investigate|inspect|jail|shoot|get|find|learn|pick|look at) (on|in|) (n NUMBER|night NUMBER|last night|the first night|) $"
      - "(what|who) (is|was|about) (your|) (n|night) NUMBER, who was your (check|target|peek|pick), ^ (and|) (n|night) NUMBER ?"
      - "(share|post|give|tell us|tell me) (us|) your (results|checks|result|findings)"
      - "did you (check|see|scan|peek|investigate|visit|protect|guard|block|watch) (NAME|me|he|anyone)"
      - "who (got|has|had) your (totem|protection|check|visit|gun)"
      - "(what|which) * (has|did) you (handed|hand|given|give|gave)"
    timing:
      - "why (did|would|) you (wait|hold|hide|sit on|stay quiet|stay silent|keep quiet|take so long|only claim|claim so|claim now|not claim|not say|not tell|not come|not speak|not out)"
      - "why did not you (claim|say|tell|come|speak|out|mention|counter|cc), why (only|claim|come out|say it|tell us) * (now|late|today)"
      - "why (so late|wait|the late claim|the wait|not claim|not sooner|not earlier), what took you, you (could|should) has (claimed|said|told), (late|convenient) (claim|timing)"
      - "(bit|little|too) late (to|for), how come you * (claim|wait|waited|now)"
    purpose:
      - "why (did you|would you|do you|are you|you|) (claim|claiming|out yourself|reveal|come out|tell us|admit) (that|it|at all|unprompted|so early|ROLE|$)"
      - "why (claim|come out|reveal) (with|when|so early|ROLE|day|on)"
      - "why (did|would|) you (check|see|look at|peek|scan|investigate|visit|protect|guard|block|watch|track) WHO"
      - "why (did|would|do) you (out yourself|claim|reveal|come out) (as|) (the|a|) (ROLE|)"
      - "what made you (check|see|pick|look at|scan|investigate|visit|protect|guard) WHO"
    plans: "who (are|will|would) you (going to|) (check|checking|see|seeing|protect|protecting|guard|guarding|visit|visiting|target|targeting|block|blocking|shoot|watch|watching) (tonight|next|$)"
    abstention:
      - "why (did|do|would) (not|) you (abstain|skip|pass|not vote), why did not you vote, you (never voted|did not vote|abstained|skipped) (yesterday|at all|d NUMBER|day NUMBER|$)"
      - "why did you (switch|go|change) to (abstain|abstaining|skip|no vote)"
      - "why are you (skipping|abstaining)"
    why:
      - "why do you (think|say) (that|so), ^ why the (sudden|) (switch|change|vote|rush), ^ why not (NAME|he|) $"
      - "^ (based on|source|proof|evidence|reason|because|how so|says who|since when|meaning|like what|such as|on what grounds|what for|how) ?"
      - "what (do you mean|does that mean|is that based on|is your point|makes you say), give (me|us) (a|an|1) (good|real|actual|single|solid|) reason (for WHO|), ^ why (NAME|he) $"
      - "what (is|was) (the|your) (reason|logic|evidence), where (is|did) (that|this) * from"
      - "^ (who|) me ?, based on (anything|something)"
      - "what (changed|is up|happened there|gives) $"
      - "are you sure (about|of) (this|that|it)"
      - "(vote|voting|accuse|accusing) WHO (for|because|over) * * ?"
    suspect:
      - "who do you (like|fancy|has) for (it|this|today), who (should|do|shall|are|will|would) (we|i|you) (vote|voting|pick|get|going|leaning|kill|eat|go|push|hit|target|frame)"
      - "what is (the|our) (plan|play|move), (who|where) is your vote, ^ (any|got a) (plan|plans|names) $, who (else|instead|then) $, what (should|do) we (do|say), what is our story"
      - "what is your (theory|guess|idea|pick|) (then|) $"
      - "(anyone|someone) (got|has) (a name|an idea), you tell me $, (pick|choose|name) (someone|anyone|1|a name|a victim)"
      - "you (pick|choose|decide) and, ^ NAME or NAME ?"
      - "any (preference|preferences), (give|tell) (me|us) (your|a) (top|) (scumread|suspect|read|reads|name) (and|$)"
      - "who is your $, where do we go (now|next|from here), (got|has) a name ?"
      - "(any|an|a) (opinion|opinions|thoughts|read|reads|ideas) of your own, who do you (like|trust) least"
      - "who (is|would be) (the|he|their|NAME =) (partner|buddy|teammate)"
      - "(got|has) (anyone|someone|a) better, give (me|us) (1|a) suspect, who (has|is|has got|is got|got) (a|any) (read|reads|suspect|name|idea)"
      - "who (wants to|will|want to) (go first|start), you lead"
    defence:
      - "(something|anything) to (say|defend|add), (say|speak) (to|for|in) (your|yourself|save), (would|do|will) you (like to|want to|) confess"
      - "why should (i|we) (trust|believe) (you|it|that), can (i|we) trust you, whose side are you, are you (lying|with us $|with us or|on our side)"
      - "^ (ok|so|then|now|go on|) convince (me|us), (prove|show) (it is not you|you are not|your not|your innocent), last words"
      - "why should (i|we) (keep|spare|save|not vote) you"
      - "why (shouldnt|should not|should) it (not|) be you, why (shouldnt|should not) (i|we) vote you"
      - "(a|1) (good|) reason (to|not to) (keep|spare|vote|save|trust) you"
      - "reason (it is not you|not to vote you|why not you)"
    trust:
      - "^ (do|) you (believe|trust) WHO (right|do not you|yeah|or not|now|) $, (what|how) (do|does) (you|everyone|we) (think|feel|make) (of|about) WHO"
      - "(your|any|) (read|reads|take|thoughts|opinion|view) (on|of|about) WHO, (do|does|can|should) (we|anyone|i) (trust|believe|buy) WHO, ^ (what|how) about (NAME|he) ?"
      - "you (agree|think|believe|accept|admit) (that|) WHO (am|is|=) (town|innocent|clear|good|a|the|real|not|legit)"
      - "i will not vote you if you (do not|will not) vote WHO"
    role:
      - "(got|has|are you|you) (a|any) (role|power|power role|pr|ability|card) $, ^ (claim|role) (now|or die|first|then|) $"
      - "^ claim (quick|fast|quickly|something)"
      - "(got|has|any) (a|) (counter|cc|claim) ?"
      - "^ claim (or|now), (your|you are) at NUMBER * claim"
      - "(can|will|do) you confirm, ^ confirm ?"
      - "(say|state|tell us|give us|name) your role, ^ ROLE or not ?"
      - "anything to claim, (got|has) (anything|something) to claim, if you (has|got) a role"
    likewise:
      - "NAME (you|your|) (as well|same question|same q|same deal), NAME you too, (you too|same for you|same to you|and you|you as well|same question|same q) NAME"
      - "^ same (question|q) $"
    canvass:
      - "(right|agreed|agree|ok|yeah|no|thoughts|yes) ?, (anyone|who|someone) (else|) (feel|feels|think|thinks|see|sees|agree|agrees|notice|noticed) (that|it|this|so|the same|) (too|)"
      - "(are|) you (good|ok|fine|cool|happy) with (that|it|this), (what do|do) you (say|agree|reckon), am i (right|wrong|crazy|alone on this), (sound|sounds) (good|ok|right) ?"
    # Arguments. The first WHO is who did it.
    quiet:
      - "WHO (=|is|are|has|was|were|been|being|seems|went|got|has been|has gone|is being|are being|stays|keeps|) (so|too|a bit|a little|awfully|real|oddly|rather|way too|suspiciously|strangely|) (quiet|silent|lurking|coasting|afk|mute|inactive)"
      - "WHO (has not|did not|does not|do not|never|barely|hardly|is not|are not|= not|not|has barely) (said|say|says|spoke|spoken|speak|talk|talked|talks|talking|saying|contributed|contributing) (a|anything|much|nothing|at|once|today|yet|$)"
      - "WHO (has|) said nothing, (nothing|not a word|not a peep|heard much|heard anything|not heard|silence) from WHO, why (are|is) WHO so (quiet|silent)"
      - "^ (so|awfully|why so|bit) (quiet|silent) $"
      - "WHO (has|=|) (said|posted|contributed) (zero|0|zilch|nada|jack)"
    flipped:
      - "WHO (said|were|was|wanted|told us|defended|trusted|backed|agreed|promised|voted|accused) * (and|but|) (now|then|yet) (you|your|he|voting|it is|switched)"
      - "WHO (changed|switched|flipped|swapped|moved|keeps changing|keep changing|keeps switching|keep switching) (your|his|he|their|the|) (vote|votes|story|mind|tune|sides|fast|again|so|to|$)"
      - "WHO (is|are|keeps|keep|) (flip flopping|flipflopping|contradicting|contradicted|backtracking|inconsistent), that is not what WHO said"
      - "why (did|are|is) WHO (switch|change|flip|switching|changing), (make up your mind|pick a lane), WHO (broke|went back on) (your|his|our|the) (word|deal|promise)"
      - "did not WHO say"
      - "WHO (flip|flipped|switch|switched|jumped|went|moved|go|jump) from WHO, WHO (said|claimed) (a|) ROLE and now"
      - "WHO (switched|flipped|changed|moved) (at|right|so|late|last|suddenly)"
      - "WHO (was|were) on WHO * (now|ago), you said you (trusted|believed)"
    voted:
      - "NAME (has|) (voted|hammered|went for|was on|jumped on|pushed|pushed for) (for|against|on|out|to vote|) WHO"
      - "^ (but|and|) WHO (voted|hammered|was on|were on) (for|against|on|out|) NAME * (yesterday|d NUMBER|day NUMBER|remember|before|earlier|too|first)"
      - "(remember|but) WHO voted (for|against|) WHO"
      - "^ (but|and|) WHO (hammered|voted|pushed|was first on|started the wagon on) (for|against|out|) WHO"
      - "WHO (hammered|voted|caught|voted for|was on|was first on|helped vote) (the|a|that) WOLF"
    cleared:
      - "WHO (has|) (cleared|softed|greened|vouched for|confirmed|green checked|greenchecked|defended|stood up for) WHO"
      - "WHO (was|is|am|got|has been|were) (cleared|confirmed|greened|vouched for) (by|yesterday|on|d|day|n|last|earlier|remember)"
      - "WHO (said|told you|called) NAME (was|is|) (clear|clean|green|good|innocent|town) * (yesterday|earlier|scroll|d|day|before)"
    count:
      - "NUMBER (v|to|against|on) NUMBER (now|today|left|right now|so|if|and|here|$), (it is|we are|we are at|makes it) NUMBER (v|to|against) NUMBER"
      - "(if|) (you|we|yall) (vote|kill|mislynch|miss|are wrong|get this wrong) * (we|you|town|village|WOLF|they|it is) (will|) (lose|loses|win|wins|over|gg|game)"
      - "(it is|this is|we are in|we are at|today is) (lylo|mylo|parity|our last chance|the last day), (can not|not) afford (a|to|another)"
      - "(do the math|count the votes|count the numbers), NUMBER (WOLF|of us|of them) (left|alive|remaining), (1 more|another|1) (miss|mislynch|mistake|wrong vote) and"
    unaware: "ROLE (does not|do not|would not|wouldnt|can not|never|is not|are not) (know|knows|told|get told|find out)"
    motive:
      - "WHO (only|) (copied|followed|sheeped|parroted|echoed) NAME"
      - "WHO (is|are|was|=|) (only|) (deflecting|distracting|omgusing|sheeping|bandwagoning|parroting|piggybacking|panicking|salty|mad|covering|protecting|defending|buddying|copying|following) * (because|since|after|NAME|save|blame|$)"
      - "WHO (is|are|) only (said|saying|says|say|voted|voting|accusing|accused|claimed|claiming) * (because|after|since|to)"
      - "why would (a WOLF|WHO) (ever|) (do|say|claim|vote|kill|lie|defend|bus|out), a WOLF would (not|never), if i (was|were) (a|the|) WOLF, (that is|it is) (only|) omgus"
      - "omgus"
      - "(how|why) (is|are) WHO (alive|not dead)"
      - "would a WOLF"
      - "why would a (fake|ROLE)"
    # Answers and offers.
    agree:
      - "+ 1 (to|on|for|) (NAME|), ^ (i|we|yeah|yes|ok|) (totally|completely|fully|do|) (agree|concur) (with|) (WHO|), ^ (yeah|yes|ok|) agreed $"
      - "^ (yeah|) (same|ditto|seconded|this|true|facts|exactly|exactly this|same here|same tbh|makes sense|that makes sense|fair enough|fair point|good point|good call|good catch|that is true|that is fair|so true|i second that|second that|i am in|i am down|count me in too|sounds right|my thoughts) $"
      - "^ (yeah|) WHO (is|are|=|) (so|totally|) (right|correct|onto something) (about|that|$), WHO (has|makes|got|make) a (good|fair|) point, what WHO said $"
      - "i am with WHO (on this|here|$), (i will go|i am going|going) with WHO on (this|that), ^ (i am|) (sheeping|following|same as) WHO $, (i will follow|i will sheep|i second) WHO $"
      - "i (do|) (like|buy|love|back|support) NAME = (read|point|case|take|idea|logic|theory|thinking|plan|call)"
      - "i will (go|side|vote) with you $"
      - "WHO (were|was) right"
    doubt:
      - "(is|) (a hunch|that|gut|this) all you (has|got), (that is|this is|it is|^) (not a|no|not much of a|hardly a|not an) (real|good|) (reason|argument|case|proof|answer) $"
      - "that is not (proof|evidence|true|enough|how|convincing|right)"
      - "(that is|this is|what) (a|an|such a|so|) (weak|thin|lame|bs|bullshit|nonsense|rubbish|reach|stretch|flimsy|ridiculous|terrible|dumb|stupid|convenient)"
      - "(weak|thin|bad|lame|terrible|flimsy) (reason|argument|case|logic|excuse|read), (that|this|it) (makes no|does not make|does not make any) sense"
      - "(that|this|it) (proves|means) nothing, that does not (prove|mean|follow|add up)"
      - "^ (nice try|i doubt it|doubt it|i disagree|disagree|not convinced|i am not convinced|prove it|so what|is that it|is that all|bs|cap|says you|yeah right|i do not think so|as if) $"
      - "(not buying|do not buy) (it|that|this), disagree with WHO, WHO (is|are|=|) (so|) (wrong|reaching|mistaken) (about|here|$)"
      - "(hunch|gut|feeling|vibes|gut feeling) (is not|are not|does not), (need|got|has) (more than|better than|anything better|no proof|no evidence), you (has|got) nothing on, do better"
      - "^ so did (half|everyone|you|most|the|lots), ^ (yes|yeah) you did, ^ (no|nah) you did not"
    let_off:
      - "^ (unvote|get off me|take your vote off|move your vote off|stop voting me) (me|) (now|) $, ^ unvote and"
      - "(get|take|move) your vote off me, (stop|quit) voting (for|) me"
      - "(come|lay|stay) off me"
    not_mine: "i am not (the|a|an|) ROLE, i (never|did not) (claim|claimed|say i was|said i was) (to be|) (the|a|an|) ROLE"
    was_joking: "i (was|am) (only|) (joking|kidding)"
    # A role that is named thus is not claimed, unless the speaker says "I am". With a `verdict`, one
    # who has claimed a finder's role on an earlier day gives the day's finding.
    not_a_claim: "no ROLE, ROLE (next|first|again) $, (both|you|he|they|NAME) claim ROLE, claim ROLE then, as (a|the) ROLE (you|he|NAME)"
    verdict: "^ NAME (is|=) (a|the|the new|the other|the last|another|) WOLF $"
    all_clear: "^ NAME (is|=) (a|the|a plain|not a|) (clean|clear|innocent|ROLE|WOLF) (too|) END"
    forecast: "tomorrow, (will|would) be"
    alliance: "(is|=) (just|only|) you and me, it is (your vote|your call|up to you)"
    put_off: "NAME (tomorrow|later|after that), tomorrow (we|i|) (will|can|) (vote|do|get) NAME"
    retract:
      - "i take (it|that|this|) back, (scratch|forget|ignore|disregard) (that|what i said|my last), (nvm|nevermind|never mind|my bad|my mistake) (about|on|re) WHO"
      - "^ (ok|oh|wait|) (nvm|never mind|nevermind) (then|) (not NAME|NAME is), i was wrong (about WHO|$), (i|i has) changed my mind (about WHO|on WHO|), i (retract|withdraw)"
      - "^ (unvote|unvoting) $, i (voted|accused|pushed|suspected) (for|) WHO * my (bad|mistake), (should not|shouldnt) has (voted|accused|pushed) WHO"
      - "sorry (for|i) (accusing|voting|accused|voted|doubting|doubted) WHO"
      - "^ (that|it) was (a|only a) joke"
      - "sorry about that"
      - "i (never|did not|was not|am not) (accuse|accused|accusing|suspect|suspected) WHO, (was not|is not) an accusation (of|on|against) WHO"
    unclaim:
      - "(that|it) was a (fake|false) claim, i made (it|that|this|the whole thing) up"
      - "^ (ok|fine|ok fine|sorry|yeah|) i (lied|was lying|was bluffing|faked it|was faking) (about my role|about that|about being|earlier|$)"
      - "(retract|withdraw|take back|rescind|drop) my claim, (my claim|that claim|that) was (fake|a lie|a bluff|a test|a reaction test|bait), ^ (unclaim|unclaiming)"
      - "i was making (it|that|this) up"
      - "bot (misheard|misread) (me|that)"
      - "i (lied|was lying) about (being|) (the|a|) ROLE"
      - "i (did not|never) claim (anything|that|a role)"
    deal:
      - "(vote|voting|get|go|push|pile) (for|on|out|) WHO with me, (vote|go|come|stick) with me (on|for|against) WHO"
      - "(join|help|follow|back) me (on|against|vote|voting|in voting|get|with) (for|) WHO, (vote|get on|switch to) (for|) WHO (and|then) i (will|owe|promise)"
      - "i will vote (for|) WHO if you, if you vote (for|) WHO * i will, (will|would|can|could) you (vote|switch to|get on|move to) (for|) WHO"
      - "(you and me|you and i|we both) vote (for|) WHO, let us (both|) vote (for|) WHO together"
      - "^ (get on|switch to|move to|move your vote to|change your vote to|put your vote on|hop on) WHO, (vote|voting|push) (for|) WHO with us"
      - "(vote with me|follow my vote|who is with me|are you with me|let us make a deal|team up|i will owe you|deal ?|truce)"
      - "^ (switch|switch over|move over|move your vote|change your vote|join me|join us|hop on) $, (you|are you) (in|with me|with us) $, (go|vote|do) WHO and i will"
      - "(you and me|you and i|me and you|us) (v|against) WHO"
      - "i will (go|vote|do) (for|) NAME with you, i will join you"
      - "^ with me ?, (keep|leave) your vote on WHO, deal ?"
      - "(get|come) over (here|to me|$), ^ come (to|onto) NAME, ^ (come|) (join|help) (me|us) $"
      - "(1 more|another) vote (on|for) WHO, (^|need) NUMBER more on WHO, (need|want) your (vote|votes) (on WHO|for WHO|or|$), put your (vote|votes) (down|in|where), are you voting (for|) WHO or not, (stay|keep|consolidate) on WHO"
      - "(move|switch|put|change) your (votes|abstain|skip) (to|on|onto) WHO, you (in|with me|with us) (on|against) WHO, asked (you to|if you would|if youd) vote (for|) WHO, need * (us|you|votes) on WHO"
    skip:
      - "(let us|we should|should we|we can|can we|i say|i say we|we could|better to|rather|vote to|i vote|how about we|why not) (skip|abstain|pass|sleep|wait a night|no vote|not vote anyone|not vote today|vote nobody|vote no 1)"
      - "^ (skip|skipping|abstain|abstaining|no vote|nl) (today|this 1|this round|the vote|) $, (vote|voting) (nobody|no 1) today, ^ (the|) WOLF are (dead|gone) $"
      - "^ (ok|fine|ok fine|yeah|) (skip|abstain) (then|it is) $"
      - "(fine|ok|good|happy|down) (with|to) (a|) (no vote|skip|skipping|abstain|abstaining|waiting)"
      - "(everyone|yall|people) (abstain|skip|pass)"
      - "should we vote (at|today|anyone|) ?"
      - "(skipping|abstaining|waiting) is (fine|right|best|better|correct|ok|the play)"
      - "^ (ok|fine|so|then|) we (wait|skip|abstain) $"
      - "i (will|can|would) (skip|abstain), (live|go|go along) with (skipping|abstaining|the skip), we wait (1|a) night"
    order:
      - "^ (check|see|investigate|protect|guard|heal|block|visit|watch|track) (WHO|) * (tonight|next|tomorrow night)"
      - "^ you (check|scry|block|look at) NAME"
      - "^ (check|investigate|protect|guard|heal) NAME (instead|) $, ^ ROLE * (stay|sit) on WHO"
    distance:
      - "(not|never|stop) (defend|defending|back|backing|cover for|vouch for|protect|stick up for) me, (keep|keeping) (our|your|some|a) distance, (act like|pretend) * (know me|strangers)"
      - "(stay|keep|sit) apart, (not|never) (agree|side|vote) with me"
      - "(not|never) (all|both|) vote (the same|together|alike), (split|spread) (our|the|out) (vote|votes|)"
      - "(not|never) (defend|back|cover for) each other, (not|never) (vote|follow|copy) * (after me|my vote)"
    will_do: "NAME (is|=|sounds) (fine|good|ok|perfect) (by me|with me|for me|to me|) $, NAME (works|will do)"
    # In a team's chat.
    prey:
      - "NAME (is|=) (safer|better|easier|the safe 1)"
      - "(kill|eat|hit|attack|bite|take out|get rid of|nk|murder) (WHO|the ROLE|ROLE|the ROLE NAME), (WHO|ROLE) (tonight|dies|at night), ROLE (next|first|has to go)"
      - "NAME (is|=|feels like|seems like|looks like|smells like|might be|could be|must be|has to be|is probably) (the|a|) ROLE"
      - "(kill|eat) (whoever|the 1 who)"
    pose:
      - "WHO (will|am going to|going to|can|could|should|might|want to|am|are|do|) (fake|claim|fakeclaim|fake claim|cc|counterclaim|counter|play|take|say i am|say you are|say your|pretend to be|pose as|be|claiming|faking|go) (as|the|a|) ROLE"
      - "(should|shall|can|could|will|would) WHO (fake|claim|fakeclaim|fake claim|cc|counterclaim) (as|the|a|) (ROLE|), let WHO (fake|claim) ROLE"
      - "^ (fake|claim|fakeclaim|fake claim|cc|counterclaim) (as|the|a|) ROLE, who (claims|should claim|fakes|is claiming)"
      - "^ (should|can|could|will|) (1 of you|you) (cc|counter|counterclaim|claim|fake) (too|now|as well|he|) $, ^ (cc|counterclaim) (he|) (ok|) $"
      - "if * (you|me|us) (counter|cc|counterclaim), ^ (counter|cc|counterclaim) (and|ok|he|them)"
      - "NAME (claims|fakes) ROLE"
      - "(do|would|will|can) you (want to|) (counter|cc|counterclaim), WHO (should|can|could|will) (counter|cc|counterclaim)"
    back:
      - "^ help (me|) $, (theyre|they are|everyone is|votes are) (on|after|voting) me, ^ save me, (back|cover|support|defend) me (up|$|tomorrow|today|if|when|ok), (vouch|cover) for me"
      - "(do not|never|stop|no|quit) (bus|bussing|busing|throw me|sell me|turn on me), (has|got|watch|get) my back, (back|support|confirm) my (claim|story)"
      - "(stick|stand) (with|by|up for) me $, follow my lead, play along, go with it, (stay|get) off me"
      - "if i (get|am) (checked|caught|accused|named|seen|outed|in trouble)"
      - "(not|never) vote (for|) me * (whatever|no matter|tomorrow|today)"
    bus:
      - "^ (you can|go ahead and|feel free to|ok|you should|) (bus|vote|sacrifice) me, throw me under, save yourself"
      - "let me (vote|die|go down|swing)"
      - "(bus|sacrifice) me, (not|never) go down with me"
      - "if * (finds|outs|catches|gets|sees|names) me vote me"
      - "(vote with them|join them|join in)"
    no_pose: "(not|no need to|never|nobody) (claim|fake|fakeclaim|cc|counterclaim), no (claims|claiming|fake claims)"
    scapegoat: "who (should|do|shall|can|will) (i|we) (say|accuse|frame|push|blame|name|call|pin), who * (vote|push|go for|get voted) tomorrow, what is the (plan|play) (for|) tomorrow, should i (vote|push|accuse) (for|) WHO"
    day_push:
      - "(accuse|frame|blame|push|go after|pin it on|point at) WHO, (vote|get|on) (for|) WHO tomorrow, tomorrow * (vote|get|go for|on) WHO, (call|say|name) WHO (is|) (a|the|) WOLF"
      - "(both|everyone|you) on NAME"
      - "WHO is (our|the|an easy|a free|a good) (vote|mislynch|push) (for|) tomorrow"
      - "(steer|lead|point|turn) (them|town|everyone|it) (on|onto|to|at|towards|against) WHO, (get|has|make) (them|town) (to|) vote WHO, set WHO up, mislynch WHO"
      - "(move|switch|put) (your|the|our) (vote|votes) (to|on|onto) WHO"
    second_thought: "^ (wait|oh|) (no|nah|nvm|never mind|maybe not|bad idea|too obvious|too risky) $"
    reason: "^ (because|since|for|he)"
    # Stances that the grammar misses. With `irony` a defence is not meant, and with a `greeting` or a `courtesy` a name accuses nobody.
    accuse:
      - "^ NAME today $, (i|id|i would) rather (do|take|go|pick|hit) (with|for|) NAME"
      - "(what|something) (a|the|) WOLF would (say|do) * NAME $, NAME + 1 $, NAME (is|are) (cooperating|teaming|colluding|a team|partners|in it together)"
      - "WHO (is|=) (the|a|my|our) (safer|safest|best|better|right|obvious|good) (vote|pick|choice|bet|option) (today|) $"
      - "NAME (gotta|got to|has to|needs to) (go|die), NAME (is|=) (working with|with|helping|in with) the WOLF"
      - "WHO (is|=|are) next $, WHO (is|=|are|) (it|toast|done|our guy|our man|our target|the guy|my choice|a good start) $"
      - "^ (team|kick|out with|votes for|vote is|1 vote for|another for|i am for|i am going|i will go|i will say|i will do|let us try|let us do|let us start with|start with|i would go|i go|going|i got|i has) NAME $"
      - "NAME (it is|for me|gets my vote|has my vote|out|goes|then) $, (^|and|then|so|say|do|go|it is) NAME (next|again) $, who is (for|up for|up to|down to|with me on|in for) (voting|vote|) (for|out|) NAME"
      - "(feeling|hunch|suspicion|suspicions|doubts|gut|vibe|vibes|money|bet|eye|eyes|finger) (is|are|goes|says|going|) (about|on|with|from|at|to|for|towards) NAME"
      - "(do not like|hate|not liking|wary of|worried about|iffy on|unsure about|side eyeing|looking at|leaning toward|leaning towards|thinking) NAME (=|$|here|today|because|right now|this)"
      - "NAME (=|is|was|keeps|has been|is being|seems) (so|too|way too|a bit|awfully|trying|) (too hard|eager|pushy|quick to|fast to|jumpy|twitchy|desperate|hiding|dodging|avoiding|blaming|accusing everyone|pointing fingers|changing the subject|changing subjects|stirring|misleading|manipulating|framing|playing us|playing dumb|overreacting)"
      - "NAME (talks|protests|is talking|protesting) too much"
      - "(something|sth) (is|seems|feels|) (about|off with|wrong with|fishy about|weird about|not right about|not right with) NAME, NAME (worries|bothers|scares|concerns|pings) me"
      - "(we|you) (should|need to|must|has to|gotta) (look at|watch|watch out for|get|lose|remove|boot|try|do) NAME $"
      - "(watch out for|beware|beware of|careful with|keep an eye on) NAME, (how|what) about (we|) (vote|voting) (for|out|) NAME"
      - "(should|shall|can|could) we (vote|kill|get rid of|go with|try|do) (for|out|off|) NAME, (points|point|leads) (to|at) NAME"
      - "NAME (did it|gave himself away|gave herself away|gave it away|is busted)"
      - "it is NAME (right|yeah|for sure|innit) $, ^ (than|then|and then|after that) NAME END, NAME (it is|it) you $, NAME (your|you are|is) (a|so|) (dead meat|goner|dead man|going down|finished)"
      - "NAME (prepare|get ready|time) to (die|vote)"
      - "(so|therefore|which means|that means|leaves) NAME END, (^|we|us|everyone|to|should|and|so) (get|go|stay|move|hop|jump|pile|keep it) (back|) (on|onto) NAME"
      - "NAME (hopped|jumped|piled|tagged) (on|along) $"
      - "NAME (has to|must) be it, (id|i would) look at NAME"
      - "(so|then) it is WHO $, the (other|last|second) (1|) (is|has to be|must be) NAME $"
      - "^ (so|and|ok|anyway|) NAME first $, i (am|will) (switch|switching|move|moving|change|changing) (my vote|) from * to NAME"
      - "NAME * (bugs|bothers|worries) me"
      - "(you 2|you both) (working together|a team|partners|in it together)"
      - "your (last|other|WOLF) (partner|buddy)"
      - "^ you (then|obviously|of course|) END"
    defend:
      - "WHO was (only|) (reading|listening|catching up) $, (unvote|stop tunneling|stop tunnelling|stop pushing|stop voting|votes off|vote off|lay off) WHO (now|) $"
      - "(leave|lay off) NAME (alone|be), NAME (is|=|seems) (cool|solid|with us|not the 1|no threat|sincere|honest|believable)"
      - "(no|nothing|not) (case|evidence|proof|reason|wrong) (on|against|with|to vote) NAME, give NAME a (chance|break), ^ (i am|i was) (being|getting) (set up|framed|railroaded)"
      - "(you are|your) making a (huge|big|) mistake, give me (1 more|another|a|1) night"
      - "i (stand|side) (with|by) NAME"
      - "i (got|has) WHO (back|) $"
      - "(protect|guard|heal) NAME * someone else"
      - "(good|decent|nice|town|positive|better) (feeling|vibe|vibes|read) (about|on|from) NAME, i like NAME (for town|so far|$)"
      - "NAME has not done anything, (get|take|move) your (vote|votes) off WHO"
    irony:
      - "^ (sure sure|yeah yeah|oh sure|oh yes) * (so|totally|such), ^ (oh|) (yeah|yes|sure|right|suuure) * (totally|definitely|so|obviously|clearly) * (sure|right|ok) $"
      - "^ oh (yeah|sure|right) * (totally|definitely|obviously|clearly), (yeah right|sure jan|as if|my ass|my foot|and i am the queen|and pigs fly) $, ^ sure * and i am"
    greeting:
      - "^ (hi|hello|hey|yo|hiya|heya|howdy|morning|good morning|good evening|evening|sup|welcome|wb|how are you doing|how are you today|are you there|you there)"
      - "^ how are you $"
    courtesy: "^ (thanks|thank you|thx|ty|cheers|sorry|no worries|no problem|gg|gl|good luck|rip|good night|well done|well played|wp|nice 1|good job)"
    # A line with one of these is about the game, even if no more is understood.
    game:
      - "(jumped on|pushed|pushing|went after|going after|picked on|picking on|defending|defended|protecting|framing|believe|trust) NAME, (a|the|are|is|any|no|with|for|as|2|3) WOLF"
      - "(the|a|our|real|fake|claim|claimed|as) ROLE, ROLE (should|would|is|was|can|has|claim|must|will)"
      - "(vote|votes|voted|voting|unvote|mislynch|claim|claims|claimed|claiming|counterclaim|cc|fakeclaim|wagon|bandwagon|hammer|hammered|bussing|bussed|tunneling|tunnelling|tunnel|flipped|lylo|mylo|scumread|townread|town|townie|sus|suspect|suspicious|suspicion|accuse|accused|accusing|accusation|innocent|alibi|evidence|night kill|nk|cleared)"
      - "(n|d|night|day) NUMBER"
      - "(power role|night action|lynch|mafia|scum|townies|counterclaimed|countered|parity|majority|lurker|lurkers|my check|your check|a read|my read|your read)"
      - "(noose|gallows|the rope|setup|this game has|night power|night ability|special role|take the fall|same name|the chopping block), the NAME (train|wagon|pile|push|case|kill|flip)"
    # These count only if nothing else is found, and the line is of the game or said to a computer.
    advise:
      - "ROLE (should|needs to|on WHO), ^ (and|so|ok|) (the|) ROLE (do not|check|protect|guard|save|stay|come out|claim), (protect|guard|heal|check) WHO (tonight|next), (everyone|we should) (claim|massclaim), (lay low|stay quiet|act natural|stay out of it)"
      - "^ ROLE (keep|cover|sit on|stay on|heal) WHO"
      - "(bus|bussing|busing) you, (distancing|for show)"
    stall:
      - "^ (no|) (wait|hold on|hold up|vote on|stop|not yet|slow down|not so fast|listen|hear me out) (wait|a sec|a second|a minute|) $, do not (vote|hammer) yet, let me (explain|finish|talk|speak|think)"
      - "(nobody|no 1|do not) (vote|hammer) until"
    urge:
      - "^ (come on|cmon|hurry|hurry up|let us go|get on with it|vote|vote now|well ?|so ?|and ?|hello ?|anyone ?) $, ^ (cmon|come on), why (is|are) (nobody|no 1|not anyone|not you|you not) voting (yet|then|now|today|) $"
      - "i asked you, answer (me|the question)"
      - "you has not voted (yet|) $"
      - "are you (voting|going to vote) (or not|today|yet|?)"
    boast:
      - "^ (i|) (told you|called it|knew it) (so|) $, ^ (yay|woo|boom|hell yeah|got 1|got em|got he|gotcha|easy|ez|1 down|we did it) (!|) $"
      - "^ (nice|good|great) (job|work) (today|) $"
    lament:
      - "^ (ugh|oh no|noo|nooo|damn|dammit|damnit|shit|crap|oops|oof|welp|yikes|ouch|rip|argh|ffs|fuck|whoops|uh oh $|poor NAME)"
      - "NUMBER (dead|deaths|kills|bodies)"
      - "my (bad|fault)"
    # These count only as an answer to a proposal or a question.
    assent:
      - "(yeah|yes|ok|sure|fine|alright|right|deal|good|cool|great|perfect|aye|agreed|) (yeah|yes|ok|sure|fine|alright|deal|good|cool|great|perfect|lovely|nice|excellent|brilliant|aye|do it|do that|go for it|go ahead|let us do it|let us do that|let us go|sounds good|sounds fine|sounds like a plan|works|works for me|that works|fine by me|fine with me|good idea|good plan|why not|me too|will do|got it) (then|)"
      - "(yeah|yes|ok|sure|fine) * (do it|go ahead|go for it|sounds good|why not)"
      - "(love it|like it|nice work|good work|good call|i like it|smart|neat|sweet|bet|done|on it|gotcha|roger)"
      - "(ya|yas|mhm|yessir|kay|okey|aight)"
    refusal:
      - "(no|nah) * (someone else|anyone else|not he|pick another)"
      - "(no|nah|no way|not he|bad idea|rather not|i would rather not|someone else|anyone else|not yet|no thanks|nah someone else|no not he|pick another)"
    unsure: "^ (idk|dunno|no idea|no clue|not sure|do not know|can not tell|too early|nobody yet|no 1 yet|nothing yet|you pick|you choose|you decide|your call|up to you|whoever $|whoever you|do not care|whatever)"
    # Takes back a finding.
    unfound:
      - "i (did not|never|has not|has never) (check|checked|see|saw|scan|scanned|look at), (only|) a (guess|read|suspicion) not a (check|result|finding)"
      - "i (never|did not) (say|said) NAME (is|was|=)"
      - "(not|was not|is not) a (check|result|finding), (that|it) (is|was) (only|) a guess, (take back|retract|withdraw) (my|the|that) (check|result|finding)"
    # A false claim; a victim who is to live; backing for a claim; a `who` that asks nothing.
    spare: "(leave|keep|let) WHO (alive|live|around), (not|never) (kill|touch|eat) WHO, hands off WHO"
    siding: "(going|go|siding|side|stick|sticking) with NAME $"
    # What shows that a name is called, though no comma sets it off.
    after_a_call:
      - "NAME (check|look|listen|unvote|drop|get|give|tell|go|watch|ignore|put|keep|come|explain|answer|help|join|switch|move|pick|choose|stay|stick|take|try|talk|speak|leave|protect|guard|heal|cover|visit|be|let|make|show|hammer|relax|calm|think|remember|do not|there is|my)"
      - "NAME (skipping|waiting|abstaining) (is|does|will|only|gets|gives|hands|means|makes), NAME (why|what|where|who|how) (are|is|did|do|does|would|should|was|were) (you|your|we|i|that|it)"
      - "NAME (you|your|are you|do you|did you|can you|will you|it is up|it is down|it is you|vote with|vote now|i am|i was|i will|i need|i said|we|if)"
    before_a_call: "(did i do|that mean|no way|nothing personal|alone|either|would say|hear me out|mouth is|not you|defence|nice shot|nice try|good point|good call|calm down|think about it|hang on|hold on|nothing wrong) NAME"
    relative: "(person|1|guy|player|someone|anyone|everyone|those|people|man|girl) who"
    posing: "(claim|claiming|claims|fake|faking|fakeclaim|fakeclaiming|cc|counterclaim|counterclaiming) (as|the|a|) ROLE"

  # Whole questions that the bot answers itself, each as a command would. TOPIC is any topic of !help.
  to_bot:
    join: "join, join game, join the game, can i join, may i join, can i play, may i play, how do i join, how can i join, how to join, i want to join, i want to play, i wanna play, I'd like to join, I'd like to play, let me join, count me in, deal me in"
    rules: "how do i play, how do you play, how do we play, how to play, how does this work, how does it work, how does this game work, what are the rules, what is this game, how do i win, how do we win, I'm new, i am new, I'm new here, I'm new to this"
    now: "what now, now what, what next, what do i do, what do i do now, what should i do, what should i do now, what can i do, what do we do now, what happens now, what happens next, what do i type, what should i type, what am i supposed to do, i don't know what to do, I'm lost, I'm confused, can i play now, when can i play"
    role: "what is my role, what's my role, what is my card, what's my card, what am i, who am i, where is my card, where's my card, where's my role, where is my role, what role am i, what role do i have, i didn't get a card, i didn't get a role, i didn't get my role, i have no card, how do i see my role, how do i see my card, am i a wolf, am i the wolf, am i a werewolf, am i a villager, which side am i on, what side am i on, what team am i on"
    status: "who is playing, who's playing, who is alive, who's alive, who is still alive, who's still alive, who is left, who's left, who is dead, who's dead, who died"
    claims: "who claimed, who has claimed, who claimed what, who is the seer, who's the seer"
    votes: "who voted, who has voted, who voted for whom, who voted for who, what are the votes"
    time: "how much time is left, how much time do we have, how long is left, how long do we have, how long left"
    clues: "how do i know who the wolf is, how do i know who is a wolf, how do i know who the wolves are, how am i supposed to know who the wolf is, how am i supposed to know, how do i find the wolf, how do i find the wolves, how do we find the wolves, how do i know who to vote for, how can i tell who is lying, any tips"
    abstain: "how do i do nothing, how do i not vote, how do i vote for nobody, do i have to vote, can i skip voting"
    topic: "what is TOPIC, what's TOPIC, what are TOPIC, what is a TOPIC, what's a TOPIC, what is an TOPIC, what's an TOPIC, what is the TOPIC, what's the TOPIC, what does TOPIC mean, what does TOPIC do, what does a TOPIC do, what does the TOPIC do, how do i TOPIC, how to TOPIC"

  # Everyday words for a player's own ability, by its effect. NAME stands for the target, if words follow it.
  abilities:
    ambush: "awake, stay awake, stay up, keep awake, ambush, lie in wait, go on alert"
    become: "convert, turn, recruit, transform"
    block: "block, roleblock, hex, distract, jail, imprison, lock up, lock NAME up"
    charge: "kill, attack, charge, stab, slay, strike"
    cover: "guard, protect, defend, shield, save, cover, bodyguard"
    hunt: "hunt, hunt down, hunt NAME down, unmask, kill"
    inspect: "see, check, check NAME out, inspect, investigate, scan, look, peek, examine, scry, view, divine"
    strikes: "kill, attack, murder, eat, bite, maul, devour, slay, stab, shoot, poison, assassinate"
    link: "match, link, pair, couple, marry, choose, pick, love"
    mark: "aim, target, mark, choose, pick"
    pardon: "save, pardon, spare, rescue"
    protect: "guard, protect, defend, shield, save, heal, cure, rescue"
    reveal: "reveal, reveal myself, reveal my role, show my card"
    scry: "scry, see, check, check NAME out, inspect, investigate, scan, look, peek, examine"
    shoot: "shoot, fire, kill"
    stake_out: "investigate, stake out, stake NAME out, check, inspect, watch, shadow, look"
    stay: "visit, stay, sleep with, go to"
    track: "track, follow, trail, tail, shadow"
    watch: "watch, watch over, observe, look, spy, keep an eye on"
  before_ability: "I, I'll, I will, I want to, I wanna, I'd like to, let me, please"
