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
