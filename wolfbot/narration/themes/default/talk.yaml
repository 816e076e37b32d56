# What the bot says about how it has read a line.
# A line of talk, as scripts and replays retell it.
heard: "({player} {acts}.)"

acts:
  claim: "claims to be {role}"
  found: "has found {target} to be {role}"
  accuse: "accuses {target}"
  defend: "defends {target}"
  why: "asks {target} for a reason"
  role: "asks {target} for a role"
  suspect: "asks {target} for a suspect"
  trust: "asks {target} whom to believe"
  findings: "asks {target} for findings"
  defence: "asks {target} for a defence"
  anyone_trust: "asks everyone whom to believe"
  anyone: "asks everyone for a suspect"
claim_withdrawn: "{player} takes back every claim."
claimed:
  role: "{player} claims to be {role}."
  no_role: "{player} makes a claim."
  reports: "Findings: {reports}."

# What computer players say. {asker} is the person whom {player} answers; {other} is a second
# player. The wordings of a list take turns among four characters: the first is blunt, the second
# careful, the third warm, the fourth wry, the fifth blunt again. A list may have any length.
remarked:
  named_by_claim:
    - "<{player}> {target} has been named as a wolf. That's enough for me."
    - "<{player}> You all heard the finding on {target}."
    - "<{player}> I believe what was seen. It's {target}."
    - "<{player}> Well, {target}. That finding is awkward for you."
  false_claim:
    - "<{player}> {target} is lying about that role, and why would a villager?"
    - "<{player}> {target}'s claim can't be true."
    - "<{player}> I'm sorry, but I don't believe a word of {target}'s claim."
    - "<{player}> A lovely story, {target}. A pity it doesn't add up."
  shielded_wolf:
    - "<{player}> Check the votes: {target} tried to save a wolf."
    - "<{player}> When we had a wolf on the rope, {target} looked the other way."
    - "<{player}> {target} wouldn't vote for that wolf. Why not?"
    - "<{player}> {target} has a soft spot for wolves, going by the votes."
  hanged_innocent:
    - "<{player}> {target} voted against an innocent. I didn't."
    - "<{player}> I haven't forgotten who {target} voted for."
    - "<{player}> It still bothers me that {target} voted against one of our own."
    - "<{player}> {target} was very keen to hang an innocent."
  by_elimination:
    - "<{player}> It has to be {target}. Who else is there?"
    - "<{player}> Cross off those we can trust, and {target} is left."
    - "<{player}> I trust so many of you by now that it must be {target}."
    - "<{player}> We're running out of suspects. Hello, {target}."
  too_quiet:
    - "<{player}> Nothing to say, {target}?"
    - "<{player}> {target} is keeping very quiet."
    - "<{player}> We've heard nothing from {target}. I don't like it."
    - "<{player}> {target} has been a wonderful listener so far."
  hunch:
    - "<{player}> {target}. No proof, just my gut."
    - "<{player}> We have little to go on. I'd try {target}."
    - "<{player}> Something about {target} bothers me, though I can't say what."
    - "<{player}> If I had to guess, and it seems I do: {target}."
    - "<{player}> It has to be somebody. I say {target}."
    - "<{player}> Only a hunch, but I'm watching {target}."
    - "<{player}> I hope I'm wrong, but I have a bad feeling about {target}."
    - "<{player}> I have no evidence against {target}, and I won't let that stop me."
  trust:
    - "<{player}> I believe {target}."
    - "<{player}> {target}'s story holds up, so far."
    - "<{player}> I'm with {target} on this!"
    - "<{player}> Against my habits, I believe {target}."
  denial:
    - "<{player}> I'm no wolf, {target}."
    - "<{player}> You have it wrong, {target}, or you want the others to."
    - "<{player}> Me? Oh, {target}, I'm on your side!"
    - "<{player}> Hang me, {target}, and you'll see how wrong you are."
    - "<{player}> Wrong, {target}. Try again."
    - "<{player}> Point to one thing I've done, {target}."
    - "<{player}> That hurts, {target}. I've only tried to help."
    - "<{player}> I'm flattered, {target}, but no."
  no_wolf:
    - "<{player}> I don't think there is a wolf here at all."
    - "<{player}> The nights are too quiet. There may be no wolf."
    - "<{player}> What if we're all friends here after all?"
    - "<{player}> All this quiet... what if there never was a wolf?"
  wait:
    - "<{player}> We can spare one more night, but not one more mistake. Abstain."
    - "<{player}> One wrong verdict now and we lose. I'd rather wait a night."
    - "<{player}> Please let's wait a night. One mistake now ends it."
    - "<{player}> I suggest doing nothing. A wrong guess today loses the game."
  own_finding:
    - "<{player}> I checked {target} myself. Guilty."
    - "<{player}> My own finding says {target}. I need no more."
    - "<{player}> I wish it weren't so, but I found {target} out myself."
    - "<{player}> I had a look at {target}, and didn't care for what I saw."
  named_by:
    - "<{player}> {other} found {target} guilty. Done."
    - "<{player}> {other} reports {target} as guilty, and I find that credible."
    - "<{player}> I believe {other}, and {other} says it's {target}."
    - "<{player}> {other} has had a look at {target}. It wasn't pretty."
  confessed:
    - "<{player}> {target} confessed. Good enough."
    - "<{player}> {target} has admitted it. Joke or not, I can't ignore that."
    - "<{player}> But {target} told us so! Why would anyone say that?"
    - "<{player}> {target} confessed, and it would be rude not to listen."
  changed_story:
    - "<{player}> {target} changed stories. Liars do that."
    - "<{player}> {target}'s claims contradict each other."
    - "<{player}> First {target} told us one thing, then another. That worries me."
    - "<{player}> I liked {target}'s first story better."
  rival_claim:
    - "<{player}> {target} and {other} both claim to be {role}. I say {target} is lying."
    - "<{player}> Two claim to be {role}, and {other}'s account fits better than {target}'s."
    - "<{player}> I'd love to believe both, but I trust {other} more than {target}."
    - "<{player}> So {other} is {role}, and {target} too? I'll keep {other}."
  spared:
    - "<{player}> {other} was guilty, and {target} voted elsewhere."
    - "<{player}> When we convicted {other}, {target}'s vote was not with us."
    - "<{player}> We caught {other}, and {target} wouldn't help. Why not?"
    - "<{player}> {target} was oddly reluctant to vote for {other}."
  voted_against:
    - "<{player}> {target} voted against {other}, who was innocent."
    - "<{player}> {other} proved innocent, and {target}'s vote was on {other}."
    - "<{player}> Poor {other} was innocent, and {target} voted that way. I didn't."
    - "<{player}> {target} picked {other}, and we know how that turned out."
  spoke_against:
    - "<{player}> {target} pushed for {other}, who was innocent."
    - "<{player}> {target} argued against {other}, and was wrong."
    - "<{player}> {target} told us it was {other}, and it wasn't."
    - "<{player}> {target} was so sure about {other}. Remember?"
  persuaded:
    - "<{player}> {other} says {target}, and I have nothing better."
    - "<{player}> I have no proof against {target}. I'm going on {other}'s word."
    - "<{player}> {other} has talked me round: {target}."
    - "<{player}> {target}. If that's wrong, it was {other}'s idea."
  crowd:
    - "<{player}> I want {other}, but the votes are on {target}."
    - "<{player}> {other} is my first choice, but only {target} can get a majority."
    - "<{player}> I'd sooner pick {other}, but we must stick together, so {target}."
    - "<{player}> Nobody will join me on {other}, so {target} will have to do."
  vouch:
    - "<{player}> No. {other} cleared {target}."
    - "<{player}> {target} was cleared by {other}. I won't waste a day there."
    - "<{player}> Not {target}! {other} has vouched for {target}."
    - "<{player}> {target}? Whom {other} cleared? Bold."
  relent:
    - "<{player}> Fine. Not {target}, for now."
    - "<{player}> I'll give {target} the benefit of the doubt today."
    - "<{player}> All right, I'm convinced. I'll leave {target} alone."
    - "<{player}> Very touching. {target} gets a reprieve from me."
  unchallenged:
    - "<{player}> {target}'s claim fits the facts."
    - "<{player}> I've weighed {target}'s claim, and it is more likely true than not."
    - "<{player}> It would be such a risky lie for {target} to tell."
    - "<{player}> If {target} is lying, it's the best lie on offer."
  changed_mind:
    - "<{player}> I backed {target}. Not any more."
    - "<{player}> I must take back what I said for {target}."
    - "<{player}> I really did believe {target}, but listen."
    - "<{player}> About my kind words for {target}: forget them."
  changed_for_crowd:
    - "<{player}> I backed {target}, but we need a verdict, and the votes are there."
    - "<{player}> I spoke for {target}, but no other name can get a majority now."
    - "<{player}> Sorry, {target}. I stood up for you, but I'm outvoted."
    - "<{player}> I defended {target}, but I can count. The votes are there."
  changed_for_want_of_better:
    - "<{player}> I backed {target}, but now the rest look cleaner."
    - "<{player}> I spoke for {target}, but by now I doubt the others less."
    - "<{player}> Sorry, {target}. I've come to trust the others more."
    - "<{player}> I did back {target}, but I've run out of better suspects."
  cleared_by:
    - "<{player}> {other} cleared me, {target}. Keep up."
    - "<{player}> I have been cleared by {other}, {target}."
    - "<{player}> But {other} has vouched for me, {target}!"
    - "<{player}> Take it up with {other}, {target}. I've been cleared."
  my_record:
    - "<{player}> I voted {other} out, {target}. Check."
    - "<{player}> Look at the record, {target}: I helped to convict {other}."
    - "<{player}> But I helped you catch {other}, {target}!"
    - "<{player}> Yes, {target}, and I voted out {other} purely as a disguise."
  counter:
    - "<{player}> Funny, {target}. I was about to say the same of you."
    - "<{player}> You are at the top of my own list, {target}."
    - "<{player}> Oh dear, {target}. And I'd been wondering about you."
    - "<{player}> Accusing me before I accuse you, {target}? Neat."
  agreed:
    - "<{player}> Yes. {target}."
    - "<{player}> I have been thinking along the same lines about {target}."
    - "<{player}> You may be right about {target}, {asker}!"
    - "<{player}> {target}? I could be talked into that."
    - "<{player}> {asker} is right. {target} goes."
    - "<{player}> That is worth a vote, {asker}. {target}, then."
    - "<{player}> I'm with you, {asker}. Let's try {target}."
    - "<{player}> For once a sensible idea: {target}."
  unconvinced:
    - "<{player}> {target}? I don't see it."
    - "<{player}> I'd need more than that against {target}, {asker}."
    - "<{player}> Maybe, {asker}, but I'm not ready to turn on {target}."
    - "<{player}> You say {target} with such confidence, {asker}."
    - "<{player}> Saying so isn't proof, {asker}. {target} isn't my pick."
    - "<{player}> Noted, {asker}, but {target} is not at the top of my list."
    - "<{player}> Do you really think so? Someone else worries me more than {target}."
    - "<{player}> {target} is one theory. I prefer mine."
  heard_you:
    - "<{player}> Heard you the first time, {asker}."
    - "<{player}> Repeating it adds nothing, {asker}."
    - "<{player}> We heard you, {asker}, I promise."
    - "<{player}> Ah, it's much truer the second time, {asker}."
  said_before:
    - "<{player}> Same answer as before, {asker}."
    - "<{player}> I have nothing to add to that, {asker}."
    - "<{player}> I've told you all I can, {asker}."
    - "<{player}> Scroll up, {asker}. It's all there."
  is_dead:
    - "<{player}> {target} is dead, {asker}."
    - "<{player}> {target} is no longer in the game."
    - "<{player}> Oh, {asker}. We've lost {target} already."
    - "<{player}> {target} has the excellent excuse of being dead."
  thanks:
    - "<{player}> Right, {target}."
    - "<{player}> I appreciate it, {target}, though it proves nothing about you."
    - "<{player}> Thank you, {target}!"
    - "<{player}> Careful, {target}. People will talk."
  no_danger:
    - "<{player}> Nobody's after {target}."
    - "<{player}> There is no case against {target} so far today."
    - "<{player}> Don't worry, nobody has accused {target} today."
    - "<{player}> A fine defence of {target}. All it lacks is an accusation."
  claim_noted:
    - "<{player}> We'll see, {target}."
    - "<{player}> Noted, {target}. Does anyone dispute that claim?"
    - "<{player}> I'd like to believe you, {target}."
    - "<{player}> Big if true, {target}."
  plain_claim:
    - "<{player}> Everyone says that, {target}."
    - "<{player}> Noted, {target}, but it can't be checked."
    - "<{player}> I hope so, {target}!"
    - "<{player}> What a coincidence, {target}. So is everybody."
  told_role:
    - "<{player}> I'm {role}, {asker}. You know that."
    - "<{player}> It is on the record, {asker}: I am {role}."
    - "<{player}> I'm {role}, {asker}, honestly!"
    - "<{player}> Still {role}, {asker}."
  plain_role:
    - "<{player}> I'm {role}. Next question."
    - "<{player}> Put me down as {role}, {asker}."
    - "<{player}> I'm just {role}, {asker}!"
    - "<{player}> I'm {role}, {asker}. But I would say that."
  keeps_role:
    - "<{player}> Not telling, {asker}."
    - "<{player}> I'd rather not say, {asker}. It only helps the other side choose."
    - "<{player}> Ask me when it matters, {asker}."
    - "<{player}> And spoil the surprise, {asker}?"
    - "<{player}> You first, {asker}."
    - "<{player}> If each of us answers that, the useful ones die first."
  yesterday:
    - "<{player}> Yesterday {target} was the best vote I had."
    - "<{player}> On what we knew yesterday, {target} was a fair vote."
    - "<{player}> I did my best, {asker}. Yesterday {target} seemed the one."
    - "<{player}> {target} seemed a good idea at the time."
  no_view:
    - "<{player}> I'm not after {target}. Not now."
    - "<{player}> I can't clear {target}, but {target} is not my choice at present."
    - "<{player}> I honestly can't tell about {target} yet."
    - "<{player}> {target}? The jury in my head is still out."
  moved_on:
    - "<{player}> That was earlier. I'm off {target}."
    - "<{player}> I did suspect {target}, but I have reconsidered."
    - "<{player}> I wondered about {target}, but I've changed my mind!"
    - "<{player}> {target} was a passing fancy."
  trusts_nobody:
    - "<{player}> I take nobody's word yet."
    - "<{player}> Nobody else has said anything that I can rely on."
    - "<{player}> I wish I knew whom to believe!"
    - "<{player}> Myself, on a good day."
  found_guilty:
    - "<{player}> I checked {target}. Guilty."
    - "<{player}> As I have said, {asker}: {target} is guilty."
    - "<{player}> I looked at {target}, {asker}, and I'm afraid it was bad news."
    - "<{player}> {target}, and I didn't like what I saw."
  found_innocent:
    - "<{player}> I checked {target}. Innocent."
    - "<{player}> As I have said, {asker}: {target} is innocent."
    - "<{player}> I looked at {target}, {asker}, and it was good news!"
    - "<{player}> {target}, who is disappointingly innocent."
  no_findings:
    - "<{player}> Nothing to report, {asker}."
    - "<{player}> I have nothing to tell you about the night, {asker}."
    - "<{player}> I'm sorry, {asker}, I have no news from the night."
    - "<{player}> My nights are my own affair, {asker}."
    - "<{player}> No results from me, {asker}."
    - "<{player}> If I have anything to report, {asker}, I will choose the moment."
    - "<{player}> I wish I had something to share, {asker}!"
    - "<{player}> No revelations today, {asker}."
  not_guilty:
    - "<{player}> I'm innocent, {asker}. Watch how I vote."
    - "<{player}> I can't prove it yet, {asker}, but I am on your side."
    - "<{player}> I'm one of you, {asker}, truly!"
    - "<{player}> Innocent, {asker}. But then, who would say otherwise?"
    - "<{player}> You'd waste a day on me, {asker}."
    - "<{player}> I am innocent, {asker}. Judge me by my votes."
    - "<{player}> Please believe me, {asker}. I've done nothing!"
    - "<{player}> I plead not guilty, {asker}."
  no_case:
    - "<{player}> We can't agree, so nobody goes."
    - "<{player}> No case is strong enough today."
    - "<{player}> I can't bring myself to pick anyone today."
    - "<{player}> Today I'm voting for a quiet evening."
  question:
    - "<{player}> {target}, give us a name."
    - "<{player}> {target}, whom do you suspect?"
    - "<{player}> What do you think, {target}? Who worries you?"
    - "<{player}> Any suspects, {target}, or are you just here for the show?"
    - "<{player}> Your turn, {target}. Who is it?"
    - "<{player}> I'd like your opinion before we decide, {target}."
    - "<{player}> Help us out, {target}. Who would you pick?"
    - "<{player}> Do share, {target}. Who did it?"
  last_words:
    - "<{player}> You're about to go, {target}. If you have a role, say it."
    - "<{player}> The votes are on you, {target}. Is there anything we should know?"
    - "<{player}> Say something, {target}! Why shouldn't it be you?"
    - "<{player}> This would be a good moment for a defence, {target}."
  # In private, to a person on the same side, about the night's victim.
  prey_claimed:
    - "<{player}> {target} claims to be {role}. That's our target."
    - "<{player}> {target} may really be {role}. We can't risk it."
    - "<{player}> How about {target}, who claims to be {role}?"
    - "<{player}> {target} is {role}, I hear. How kind of {target} to tell us."
  prey_trusted:
    - "<{player}> {target}. They'll never vote that one out."
    - "<{player}> They trust {target}, so it has to be done at night."
    - "<{player}> Everyone likes {target}. Shall we?"
    - "<{player}> {target} is far too popular."
  prey_any:
    - "<{player}> I say {target} tonight. You?"
    - "<{player}> I suggest {target}, but I'll follow your choice."
    - "<{player}> How about {target} tonight? You decide!"
    - "<{player}> I fancy {target} tonight. Any objections?"
  prey_guess:
    - "<{player}> No reason. {target} is as good as any."
    - "<{player}> Nobody stands out yet, so {target} is only a guess."
    - "<{player}> {target} was just a thought! Do you have a better one?"
    - "<{player}> Must I have a reason? {target} is there."
  prey_agreed:
    - "<{player}> {target}. Good. Give the order."
    - "<{player}> {target} is sound. Choose, and I'll follow."
    - "<{player}> {target} it is! Make the choice and I'm with you."
    - "<{player}> {target}? Excellent taste. After you."
  prey_rather:
    - "<{player}> {other} is the bigger threat. But choose {target} and I'll follow."
    - "<{player}> I'd prefer {other} to {target}, but it's your decision."
    - "<{player}> Are you sure? {other} scares me more than {target}. Up to you!"
    - "<{player}> {target}, with {other} right there? As you wish."
  prey_spared:
    - "<{player}> Not {target}, then. {other}."
    - "<{player}> We leave {target}. I suggest {other} instead."
    - "<{player}> All right, {target} lives! What about {other}?"
    - "<{player}> Lucky {target}. Unlucky {other}?"
  prey_impossible:
    - "<{player}> Can't be {target}. Pick again."
    - "<{player}> {target} is not an option."
    - "<{player}> Oh, not {target}! Anyone else?"
    - "<{player}> {target}? Do look again."
  # Said to the one who is the {target}.
  to_face:
    own_finding:
      - "<{player}> I checked you, {target}. You're guilty."
      - "<{player}> I found you out myself, {target}."
    named_by:
      - "<{player}> {other} found you guilty, {target}."
      - "<{player}> {other} has named you, {target}, and I believe it."
    confessed:
      - "<{player}> You confessed, {target}."
      - "<{player}> You said so yourself, {target}. I'll take your word."
    changed_story:
      - "<{player}> You changed your story, {target}."
      - "<{player}> Your claims contradict each other, {target}."
    rival_claim:
      - "<{player}> {other} claims to be {role} too, {target}, and I believe {other}."
      - "<{player}> You and {other} can't both be right, {target}. I doubt you more."
    false_claim:
      - "<{player}> Your claim doesn't add up, {target}."
      - "<{player}> I don't believe your claim, {target}."
    spared:
      - "<{player}> {other} was guilty, {target}, and you voted elsewhere."
      - "<{player}> Where was your vote when we caught {other}, {target}?"
    voted_against:
      - "<{player}> You voted against {other}, {target}, and {other} was innocent."
      - "<{player}> Your vote was on {other}, {target}, who proved innocent. Mine wasn't."
    spoke_against:
      - "<{player}> You pushed for {other}, {target}, and {other} was innocent."
      - "<{player}> You told us it was {other}, {target}. It wasn't."
    persuaded:
      - "<{player}> {other} says it's you, {target}, and I have nothing better."
      - "<{player}> I'm going on {other}'s word, {target}."
    by_elimination:
      - "<{player}> The others are cleared, {target}. You aren't."
      - "<{player}> You are what is left, {target}, when I cross off those I trust."
    too_quiet:
      - "<{player}> You've told us nothing, {target}."
      - "<{player}> You have kept too quiet, {target}."
    hunch:
      - "<{player}> Gut feeling, {target}. Give me a better name."
      - "<{player}> I have no proof, {target}. But nothing clears you, either."
      - "<{player}> It's only a feeling, {target}. Who would you pick instead?"
      - "<{player}> Nothing personal, {target}. I had to pick somebody."
    crowd:
      - "<{player}> I'd rather have {other}, {target}, but the votes are on you."
      - "<{player}> {other} is my first choice, {target}, but we need a majority."
    trust:
      - "<{player}> I believe you, {target}."
      - "<{player}> Your story holds up so far, {target}."
      - "<{player}> I'm with you on this, {target}!"
      - "<{player}> Against my habits, {target}, I believe you."
    vouch:
      - "<{player}> {other} cleared you, {target}."
      - "<{player}> You were cleared by {other}, {target}."
      - "<{player}> {other} has vouched for you, {target}!"
      - "<{player}> You have {other} to thank, {target}. You're cleared."
    relent:
      - "<{player}> Fine, {target}. Not you, for now."
      - "<{player}> I'll give you the benefit of the doubt today, {target}."
      - "<{player}> All right, {target}, you've convinced me."
      - "<{player}> Very touching, {target}. You get a reprieve from me."
    unchallenged:
      - "<{player}> Your claim fits the facts, {target}."
      - "<{player}> I think your claim is more likely true than not, {target}."
      - "<{player}> It would be such a risky lie for you to tell, {target}."
      - "<{player}> If you're lying, {target}, it's the best lie on offer."
    no_view:
      - "<{player}> I'm not after you, {target}. Not now."
      - "<{player}> I can't clear you, {target}, but you are not my choice at present."
      - "<{player}> I honestly can't tell about you yet, {target}."
      - "<{player}> The jury in my head is still out on you, {target}."
    moved_on:
      - "<{player}> That was earlier, {target}. I'm off you."
      - "<{player}> I did suspect you, {target}, but I have reconsidered."
      - "<{player}> I wondered about you, {target}, but I've changed my mind!"
      - "<{player}> You were a passing fancy, {target}."
    yesterday:
      - "<{player}> Yesterday you were the best vote I had, {target}."
      - "<{player}> On what we knew yesterday, {target}, you were a fair vote."
      - "<{player}> I'm sorry, {target}. Yesterday you seemed the one."
      - "<{player}> You seemed a good idea at the time, {target}."
    no_danger:
      - "<{player}> Nobody's after you, {target}."
      - "<{player}> There is no case against you so far today, {target}."
      - "<{player}> Don't worry, {target}, nobody has accused you today."
      - "<{player}> A fine defence, {target}. All it lacks is an accusation."
    found_guilty:
      - "<{player}> You, {target}. You're guilty."
      - "<{player}> It was you that I checked, {target}, and you are guilty."
    found_innocent:
      - "<{player}> You, {target}. You're innocent."
      - "<{player}> It was you that I checked, {target}, and you are innocent."
  # Said to the one who is the {other}.
  to_other:
    named_by:
      - "<{player}> You found {target} guilty, {other}. Done."
      - "<{player}> You report {target} as guilty, {other}, and I find that credible."
      - "<{player}> I believe you, {other}, so it's {target}."
      - "<{player}> You've had a look at {target}, {other}. That will do for me."
    persuaded:
      - "<{player}> You say {target}, {other}, and I have nothing better."
      - "<{player}> I have no proof against {target}. I'm going on your word, {other}."
      - "<{player}> You've talked me round, {other}: {target}."
      - "<{player}> {target}. If that's wrong, {other}, it was your idea."
    rival_claim:
      - "<{player}> You and {target} both claim to be {role}, {other}. I say {target} is lying."
      - "<{player}> Your account fits better than {target}'s, {other}."
      - "<{player}> I'd love to believe you both, {other}, but I trust you more than {target}."
      - "<{player}> So you are {role}, {other}, and {target} too? I'll keep you."
    crowd:
      - "<{player}> I want you out, {other}, but the votes are on {target}."
      - "<{player}> You are my first choice, {other}, but only {target} can get a majority."
      - "<{player}> I'd sooner pick you, {other}, but we must stick together, so {target}."
      - "<{player}> Nobody will join me against you, {other}, so {target} will have to do."
    vouch:
      - "<{player}> You cleared {target} yourself, {other}."
      - "<{player}> By your own account, {other}, {target} is innocent."
      - "<{player}> But you vouched for {target}, {other}!"
      - "<{player}> {target}? Whom you cleared, {other}?"
    cleared_by:
      - "<{player}> You cleared me yourself, {other}."
      - "<{player}> By your own account, {other}, I am innocent."
      - "<{player}> But you vouched for me, {other}!"
      - "<{player}> Ask yourself, {other}. You cleared me."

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
