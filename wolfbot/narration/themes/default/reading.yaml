# The words that the bot understands, by kind. A line lists words and set phrases, parted by commas.
# Case, accents and apostrophes do not matter. The longest phrase wins, even over a player's name.
# A word may be of several kinds: "I'm" is both `me` and `be`, as is the Spanish "soy".
reading:
  # People. `we` is also whoever is called on to vote, and `it` is the one in "it's bob".
  me: "i, me, myself, I'm, I've, i will, I'll, iam, ima, imma, my role, my card, my card says, i got, i rolled, i drew, I'm no, it's me the, this is your, am, am i, I'm your, i am your, do you trust me, do you believe me, i m"
  we: "we, us, we're, we'll, we will, let's, let us, everyone, everybody, every1, y'all, you all, you guys, town should, village should, why don't we, how about we, what about we, can we, shall we, i want us to, anyone want to, anyone wanna, who wants to, can everyone, can you all, could we"
  you: "you, u, you're, ur, your, yours, yourself, you've, you will, will you, your vote, your votes, ur vote, your claim"
  he: "he, she, him, her, he's, she's, he's no, she's no, they, them, they're, he will, she will"
  it: "it, it's, it will, gotta be, has to be, got to be, must be, it's gotta be, it's got to be"

  # Grammar. `be` is any word that ties a person to what he is.
  be:
    - "is, are, am, be, been, being, r, iz, I'm, iam, so is, so are, neither is, my card says, you're, ur, he's, she's, they're, we're, it's, who's, what's, was, were, i got, i rolled, i drew, this is your, it's me the"
    - "am i, I'm your, i am your, happen to be, happens to be, turned out to be, turns out to be, as a, as the, as your, checked out, checks out as"
    - "isn't, aren't, ain't, wasn't, weren't, I'm no, am no, is no, are no, he's no, she's no, will be, gotta be, has to be, got to be, must be, it's gotta be, it's got to be"
    - "seems, seem, seemed, seeming, seems like, seem like, seems to be, looks, look, looking, looked, looks like, look like, sounds, sound, sounding, sounds like, sound like, feels, feels like, acts, act, acting, acted, acts like, acting like, smells, smells like, reads, reads as, as, appears, appears to be, behaving, playing like, came back, came up, comes back, showed up, turned out, i m, gives off, giving off, gives, giving, comes across as, comes off as, strikes me as, gives me, giving me"
  past: "was, were, wasn't, weren't, used to, used to be, who did"
  # A `not` that is a `filler` too only echoes another, as the Spanish "tampoco" does.
  not: "not, neither is, never, don't, doesn't, didn't, isn't, aren't, ain't, wasn't, weren't, can't, cannot, couldn't, won't, wouldn't, shouldn't, non, stop, quit, doubt, no way, no chance, no longer, no reason to, no need to, I'm no, am no, is no, are no, he's no, she's no, nothing, hardly, least, unlikely, anything but, anyone but, far from, haven't, hasn't, dnt, didn't kill, did not kill, never killed"
  article: "a, an, the, one of the, one of, our, another, the other, the last, the second, a member of the, part of the, in the, teh, da, th, 1 of the"
  preposition: "for, on, to, of, at, from, about, with, against, by, onto, towards, 4, out, off, dead, gone, alone"
  # Words that add nothing, and can stand anywhere.
  filler:
    - "really, very, so, too, also, just, only, still, already, even, quite, pretty, super, way, kinda, kind of, sorta, sort of, a bit, a little, a lil, bit, little, somewhat, extremely, highly, hella, mad, awfully, rather, real, true, actual, actually, literally, honest, honestly, seriously, most, more, much, such, both, all, either, as well, again, classic, typical, obvious, total, complete, filthy, dirty, damn, bloody, fucking, freaking, suddenly, lowkey, earlier, between, last nite, lowly"
    - "def, defo, definitely, definately, totally, totaly, clearly, obviously, obv, certainly, surely, absolutely, sure, for sure, fs, 100, confirmed, conf, indeed, no doubt, without a doubt, I'm sure, i swear, i promise, i know, trust me, believe me, I'm telling you, I'm telling u, i tell you, for real, fr, tbh, ngl, btw, fyi, af, as hell, rn, atm, to me, so far, to be honest, i agree"
    - "ok, okay, k, fine, well, yeah, yea, yes, yep, yup, oh, ah, hmm, hm, um, uh, hey, hi, yo, wait, alright, anyway, then, lol, lmao, haha, guys, folks, people, man, dude, bro, mate, come on, cmon, now, right now, today, tonight, this time, this round, this game, first, next, here, instead, last night, yesterday, yet, at all, anymore, exactly, else, right here"
    - "do, does, did, should, shall, must, can, gonna, going to, wanna, want to, need to, have to, gotta, ought to, would like to, I'd, down to, time to, have, has, plain, plain old, simple, regular, normal, ordinary, humble, boring, basic, member, one, sorry, i mean, kindly, personally, currently, always been, all game, this whole time, that's, tho, though"
  # Everyday words that are never the start or a misspelling of a name.
  common:
    - "my, his, their, this, that, these, those, there, than, up, in, into, over, any, some, see, got, say, try, let, put, run, win, won, die, day, night, game, time, new, old, big, lot, two, yet, bye, thanks, thank, nice, great, right, wrong, like, love, make, made, come, came, give, keep, know, need, tell, talk, play, read, edit, add, ask, bot, end, far, few, fun, lag, rip, sad, same, tie, top, ya"
    - "hunted, guarded, trusted, cleared, dying, trying, noting, something, anything, better, later, never mind, morning, evening, sleep, ready, care, miss, rest, start, wonder, quiet, lair, i know who, don't know who, no idea who, whoever"
    # These name a role only in a ruleset that has it: elsewhere "I'm a fool" is no claim.
    - "fool, jester, cursed, blessed, prince, angel, witch, unseen, stealthy, fighter, warrior, alpha, wizard, drifter, sibling, apprentice, traitor, minion, hag, lookout, guard"
  and: "and, &, +, n, nor, plus"
  or: "or, /"
  # A `pause` that is a `why` too asks only where it opens a question.
  pause: "because, cause, cuz, coz, bc, since, no, nope, nah, don't know, dunno, idk, as usual, as always, like i said, i said, i repeat, i told you, i knew it, you know, guess what, which is, that's why, otherwise, i already said, i just said, i keep saying, as i said, I'm saying, I'm just saying, i told u, if you ask me, if i had to guess, if i had to pick, don't worry, right?, isn't it, aren't you"
  but: "but, however, although"
  # Opens a clause that belongs to the last one, even after a comma: the German "dass".
  that: "that"

  # What a player may be said to be. The names of the roles count too.
  wolf:
    - "wolf, wolves, werewolf, werewolves, ww, wolfie, woof, wofl, wolfs, wulf, scum, evil, bad, guilty, red, baddie, bad guy, bad guys, villain, culprit, the one, killer, killers, murderer, murderers, murder"
    - "mafia, maf, mafias, mafioso, mafiosi, mob, mobster, mobsters, gangster, mimic, mimics, alien, aliens, impostor, imposter, impostors, imposters, one of them, one of the bad guys"
  suspicious:
    - "sus, suss, sussy, susp, suspicious, sketchy, nervous, sketch, shady, fishy, dodgy, shifty, scummy, scummiest, wolfy, wolfish, wolfing, wolfiest, weird, strange, odd, off, lying, lies, lied, liar, fake, faking, fakeclaiming, bluffing, untrustworthy, hiding something, up to something, doesn't add up, stop lying, not to be trusted, untrusty, deceptive, sneaky, a threat, full of it, the problem, a suspect, feels wrong, suspect number one, bussing, deflecting"
    - "hostile, defensive, aggressive, evasive, too quiet, suspiciously quiet, awfully quiet, contradicting, slipped, caught, did it, scumread, my scumread, wolf energy, can't be trusted, cannot be trusted, a problem, fraud, problematic, scumslipped, suspish, my vote stays, my vote's, number one suspect, weird feeling, hiding smth, hiding sth"
    - "my suspect, my suspects, my top suspect, my main suspect, prime suspect, top suspect, main suspect, my vote, my vote goes, my guess, my pick, my bet, my money, my money's, my suspicion, bad vibes, bad vibe, bad feeling, weird vibes, wolf vibes, mafia vibes, sus vibes, wolf written"
    - "must die, should die, has to die, needs to die, must go, should go, has to go, needs to go, gotta go today, should hang, must hang, must pay, should be out, should be lynched, should be killed, should be eliminated, should be voted out, should be next, should be voted, should be voted off, should be kicked out, should be hanged, deserves to die, deserves to hang"
  clear:
    - "innocent, inno, innocents, clear, clean, cleared, safe, good, fine, ok, okay, alright, legit, green, genuine, trustworthy, telling the truth, good guy, good guys, good one, no wolf, no werewolf, no mafia, harmless, locktown, top town, my townread, checks out, good vibes, can be trusted, did nothing wrong, didn't do it, didn't kill anyone"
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
    - "vote, voting, will vote, would vote, would go with, votes on, lynch, lynching, will lynch, hang, hanging, kill, killing, will kill, eliminate, eliminating, execute, eject, ejecting, convict, whack, eat, attack, kick, get rid of, take out, go for, go with, going with, going for, go after, pile on, wagon on, bandwagon, switch to, switching to, pick, choose, target, nominate, i voted, consider voting"
    - "everyone on, everybody on, all on, let's do, I'm on, say bye to, leaning, lean, get, go, want, off with, string up, vote off, put your votes on, take, finish, burn, hammer, yeet, vot, death to, down with, all in on, sticking with, stick with, join me on, that leaves, why not vote, why not lynch, wagon"
  voted: "voted, votes, picked, chose, switched to, unvote, unvoted, accused, accusing, accuses, blame, blaming, defend, defending, defended, push, pushing, pushed, died, killed, lynched, hanged, wants, votes on, more vote, more votes, my vote off, vote with, voting with, will vote with"
  slew: "killed, murdered, ate, didn't kill, did not kill, never killed"  # "bob killed ann" accuses bob
  suspect: "suspect, suspecting, accuse, distrust, mistrust, fos, onto you, eye on, eyes on, not buying, don't buy, call out, scumreading, i scumread, i blame, doubts about, something off about, something's off about, something is off about, something's up with, I'm watching, don't listen to"
  trust: "trust, trusting, believe, vouch, vouching, townread, get off, lay off, leave, spare, townreading, i cleared, feel good about, good feeling about, stop accusing, stop blaming, stop pushing, good vibes from"
  # Those of the verbs that may follow their object, as in the German "bob lynchen".
  after_object: ""
  think: "think, thinking, thing, believe, guess, guessing, bet, reckon, feel, feel like, feeling, i suppose, i say, I'd say, i would say, i would guess, convinced, my gut says, my gut tells me, gut says, find, consider"
  sure: "definitely, def, for sure, 100, obviously, clearly, no doubt"  # makes a charge of a bare name
  maybe: "maybe, perhaps, probably, prob, probs, prolly, possibly, likely, might, may, could, imo, imho, in my opinion"
  # A speaker's look at a player, and the words that mark what it showed.
  look: "checked, saw, seen, peeked, peeked at, scanned, inspected, investigated, scried, seered, looked at, looked into, viewed, id'd, frisked, visited, probed, tested, used my power on, used my ability on"
  vision: "my vision, my visions, my check, my checks, my peek, my peeks, my scan, my scans, my result, my results, my findings, my investigation, my vision says, my vision showed, my check says, my check showed, vision, visions, result, results, came back, came up, comes back, showed up, n0, n1, n2, n3, n4, n5, night 1, night 2, night 3, night 4, night one, night two, night three, first night, a vision, had a vision, check on, got a result, checked out, peek on, bot told me, bot says, bot said"
  # Marks a role as the speaker's own, as in "claiming seer" and "seer here".
  claim: "claim, claiming, hardclaim, hardclaiming, hard claim, hard claiming, hc, cc, counterclaim, counter claim, counterclaiming, roleclaim, role claim, ccing"
  here: "here, just a, just an, only a, only an, reporting in, speaking, as a, as the, as your, right here"

  # Questions. An `asking` word makes a question of the clause that it opens.
  asking: "is, are, r, am i, was, were, do, does, did, can, could, should, shall, would, isn't, aren't, will you, how, when, where, any, anyone, anybody"
  who: "who, who's, whom, whose, who'd, who're, which one, which of us, which of you, who did, i wonder who"
  why: "why, y, why'd, why's, how come, what for, what makes you, what made you, explain, explain yourself, justify, your reason, your reasoning, any reason, reasoning, based on what, how do you know, are you sure, what did i do, what have i done, what's your evidence, any evidence, any proof, prove it, what's your proof, how do u know, how would you know, elaborate, reasons, your reasons, your case, ur case, ur reasoning, ur reason, reason for, what makes me"
  what: "what, what's, wat, wut, which"
  card: "role, roles, card, reveal your role, reveal yourself"
  # Whole questions about what a player did at night, and whole demands that he speak for himself.
  findings:
    - "who did you check, who did u check, whom did you check, who'd you check, who have you checked, who you checked, who did you see, who did u see, whom did you see, who have you seen, who did you look at, who did you scan, who did you peek, who did you inspect, who did you investigate, who did you visit, who did you protect, who did you guard, who did you save"
    - "what did you see, what did u see, what did you find, what did you find out, what have you found, what did you learn, what did you do, what did u do, where were you, what are your results, what were your results, what was your result, what's your result, what are your findings, any results, any findings, what have you done"
  defence: "defend yourself, defend urself, convince me, convince us, prove you're innocent, prove your innocence, any last words, anything to say for yourself, what do you have to say, what do you have to say for yourself, what's your defence, what's your defense, last words"
  opinion:
    - "suspects?, your suspects, the suspects, our suspects, any suspects, suspicions, any suspicions, any ideas, any leads, leads, any guesses, thoughts, any thoughts, your reads, any reads, your suspect, your top suspect, your guess, your pick, what do you think, what do u think, wdyt, suspect anyone, suspect anybody, have a suspect, anyone suspicious, anyone sus, anybody suspicious"
    - "what do you all think, what do you guys think, what do y'all think, what do we think, what does everyone think, any clues, any theories, any hunches, any idea, any suggestions, say something, speak up, do you trust me, do you believe me, reads?, ideas?, a lead, got a lead, have a lead, have an idea, what's your take, give us a name, who you got, what are we thinking, who did it, who's next, who now, got any suspects, got any ideas, got any leads, got any reads, have a read"

  # What is not the speaker's own word: the rest of the sentence after an `if`, or a clause of `hearsay`.
  if: "if, unless, whether, suppose, assuming, imagine, in case, what if, until, let's say, assume, according to, may or may not, supposing"
  hearsay:
    - "said, says, saying that, told, claims, claimed, thinks, thought, believes, called, calling, calls, would, would've, wish, hope, hoping, pretend, pretending, want to be, wanna be, not sure, not saying, doesn't mean, don't care, nobody said, suspects, trusts, saying, is sure, is certain, is convinced, want us to, want you to, can't believe, less, was sure, was certain, was convinced, asked, asks"
    - "last game, next game, previous game, other game, yesterday's game, last time, next time, always, usually, in real life, irl"
  # With `irony` nobody is taken to confess, and with a `joke` the whole line goes unheard.
  irony: "sure, yeah right, oh yeah, lol, lmao, haha, totally, obviously, clearly, definitely, of course, apparently"
  joke: "jk, j/k, just kidding, kidding, joking, /s"

  # The arguments of commands: "vote nobody", "vote peace", "kill bob yes", "kill bob please", "pass tonight".
  nobody: "nobody, no one, noone, none, no lynch, nolynch, nl, no kill, no vote, no conviction, no ejection, abstain, skip, pass"
  peace: "peace"
  "yes": "yes, y, confirm, I'm sure, do it"
  please: "please, pls, plz, plox, thanks, thx, the game, tell us, tell me"
  now: "now, right now, tonight, today, first, then, instead, again"

  # Whole questions that the bot answers itself, each as a command would. TOPIC is any topic of !help.
  to_bot:
    join: "join, join game, join the game, can i join, may i join, can i play, may i play, how do i join, how can i join, how to join, i want to join, i want to play, i wanna play, I'd like to join, I'd like to play, let me join, count me in, deal me in"
    rules: "how do i play, how do you play, how do we play, how to play, how does this work, how does it work, how does this game work, what are the rules, what is this game, how do i win, how do we win, I'm new, i am new, I'm new here, I'm new to this"
    now: "what now, now what, what next, what do i do, what do i do now, what should i do, what should i do now, what can i do, what do we do now, what happens now, what happens next, what do i type, what should i type, what am i supposed to do, i don't know what to do, I'm lost, I'm confused"
    role: "what is my role, what's my role, what is my card, what's my card, what am i, who am i"
    status: "who is playing, who's playing, who is alive, who's alive, who is still alive, who's still alive, who is left, who's left, who is dead, who's dead, who died"
    claims: "who claimed, who has claimed, who claimed what, who is the seer, who's the seer"
    votes: "who voted, who has voted, who voted for whom, who voted for who, what are the votes"
    time: "how much time is left, how much time do we have, how long is left, how long do we have, how long left"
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
