# What a line touches on. A computer that has missed its point speaks to these.
# reading.yaml explains the notation.
reading:
  cues:
    on_nights:
      - "(protect|protected|guard|guarded|heal|healed|block|blocked|visit|visited|watch|watched|watching|track|tracked|totem|totems|potion|potions|poison|poisoned|linked|lovers)"
      - "(werent|was not) you on, where did he go, where were you"
      - "where * WHO go, (jailed|locked up|who shot|you shot|silver bullet|my bullet|my gun|my power|your power|your ability)"
      - "(pair|paired|match|matched) up, your (partner|lover|lovers|pair|target)"
      - "(visits|visiting|protects|guards), fall in love, did you (link|pair|match|target|shoot)"
      - "(you|not) (save|heal|use), WOLF (went for|attacked|hit)"
      - "let WHO die, your poison"
    on_findings:
      - "(check|checks|checked|checking|result|results|finding|findings|finds|found|vision|visions|saw|cleared|clearing|clears|peek|peeked|scan|scanned|guilt)"
      - "how (does|can|would|did) (a|the) ROLE, (said|says|called|calls|calling) WHO (is|was|) (a|the) WOLF"
      - "(clear|cleared) WHO"
    on_clears: "(clear|clean|cleared|confirmed|green), (said|says|knew|know|saw) WHO (am|is|was|=) (not a WOLF|innocent|good|town|a ROLE)"
    on_claims:
      - "(claim|claims|claimed|claiming|cc|counterclaim|counterclaims|countered|story|believe|believes|believing|buy|out yourself|outed|came out|revealed|telling the truth)"
      - "real (ROLE|1), (is|are|your|am) (the|a|) ROLE, (NUMBER|both) (ROLE|seers), (your|he is|NAME is|NAME =) real"
      - "(come out|coming out|reveal)"
    on_waiting:
      - "(skip|skips|skipping|you skipped|abstain|abstained|abstaining|abstains|no vote|free night|free kill|waiting), (we|to|us|why|should|rather) wait, wait a night"
      - "(another|1 more|an extra|extra) night, (sit on our hands|do nothing|doing nothing|hold off|stalling)"
    on_haste:
      - "(fast|quick|quickly|jumped|jumping|hopped|eager|rushed|hasty|piled|parroted|parroting|sheeping|sheeped|copied|echoed|bandwagoning)"
      - "(followed|following|tagged along|me tooing|piling|straight away|right away|instantly|immediately)"
      - "(repeat|repeats|repeating|copy|copies|copying|echo|echoes|echoing|parrot|parrots|sheep|sheeps|follows|jumps|pounced|latched|went along|agreed with|go along|going along|opportunistic)"
    on_silence: "(quiet|quietest|silent|lurking|lurker|lurkers|coasting|said nothing|on the fence), not (spoken|talked|talking|said anything|said a word|said much|opened your mouth|contributed|given a read)"
    on_votes:
      - "(voted|votes|unvoted|wagon|wagons|hammered|pushed|pushing|bussed|switched|switching|flipping|stayed on|stay on|went after|go after|tried to save|to save|defending|defended)"
      - "(your|he|=|that|whose|their) vote, (did|did not|never|you|then|wouldnt|would not) vote, (your|you|is|are|keep|keeps|for|was|were|now|not) voting, (been|was|were|your) on WHO"
      - "(hammer he|to hammer|hopped on|piled on|backed|sided|stick up for|stuck up for|turned on|pushing for|voting record)"
      - "(abstained|skipped|accused|accusing|targeting|targeted|picking on|going after|pointing at|led the|started the|tunneling|tunnelling)"
      - "voting out (a|the) WOLF"
    on_deaths: "(died|dead|dies|death|deaths|killed|murdered|eaten|body|bodies|corpse|flipped|flips)"
    on_tomorrow: "tomorrow"
    on_partners: "who * (partner|partners|buddy|teammate|accomplice), who * (other|second|next|third) (WOLF|1), who (next|is next), who else (is a WOLF|is sus|is suspicious|could|do you|would you|$), who * after (that|he|NAME)"
    on_counters:
      - "(counter|counters|countering|cc|ccs|counterclaim|counterclaims|counterclaiming|dispute|disputes), else (claim|claims|claiming)"
      - "(contest|challenge)"
    on_causes:
      - "(how|why) * (die|died|dead|kill|killed|death|survive|survived), who (killed|shot|poisoned)"
      - "(somebody|someone|anyone) (protected|saved|healed|get protected|get saved)"
      - "how did (that|this) happen, in love, were * lovers"
      - "how NAME died, no kill"
    goodwill:
      - "(thanks|thank you|thx|ty|cheers), (nice|good|great|well) (job|work|done|played|call|1|hammer|shot|catch|play), you were (right|great)"
      - "i (like|respect|trust|love) (you|it|that), 1 i trust, (your|you are) (right|welcome|confirmed|clear|fine), not (talking about|talking to|accusing) you, relax"
      - "i am (defending|helping|backing|with) you, on your side, i trust (them|he), (town|townread|town read) on you, i am not (voting|after|on) you, do not (panic|worry)"
      - "^ (nice|great) (fake|claim|bluff|move|vote)"
    farewell: "(bye|goodbye|farewell|nothing personal|no hard feelings|been a pleasure|moment of truth|nice knowing you), ^ gg NAME"
    apology: "(sorry|apologies|forgive me)"
    myself: "my, i said"
    on_lies:
      - "(fake|faked|faking|lying|lied|liar|lies|a lie|bluff|bluffing|convenient|add up|made up|made it up|making it up|making stuff up|invented), not (buy|buying|believe), WOLF would claim"
      - "(how handy|joking|was a joke|sat on)"
      - "(bad|a) lie, prove (it|that|your), (impostor|imposter|fraud|phony|bs|bullshit|nonsense)"
    on_uses_left: "(potion|potions|bullet|bullets|uses|shots|heal|poison|anything) (left|remaining), you has (your|a|any|the|both) (potion|potions|bullet|bullets|heal|poison)"
    on_disguises:
      - "(ROLE|WOLF) (looks|look|shows|show|appears|seems|reads|scans|checks|comes) (up|back|out|) (like|as|) (a|) (ROLE|innocent|clean|good|town|village)"
      - "(check|clear|result) * (does not|do not|can not) (clear|prove|mean), (check|clear|result) (means|proves) nothing"
    on_mishearing:
      - "not what i (meant|said|mean), (you|bot|it) (misheard|misread|misunderstood|mishear|misunderstand), read what i (said|wrote), i never said, ^ (no|nah|) i (meant|mean|said) (NAME|you and)"
      - "i (never|did not|was not|am not) (accuse|accused|accusing|suspect|suspected|suspecting|claim|claimed|mean|talking about), (was not|is not) an accusation"
      - "i (was|am) (defending|talking about|talking to|agreeing with)"
    on_being_found: "if * (out|outs|outed|finds|found|catches|caught|names|named|checks|checked|sees|seen|accuses|claims|comes out)"
    on_picks: "(why|what made you) * (check|checked|checking|pick|picked|choose|chose|investigate|track|watch|look at|scan), why WHO (of all|on night|night)"
    on_survival: "(why|how come|how) * (alive|not dead|still here|still breathing)"
    on_turns: "(switch|switched|switching|hopped|hopping|flipping|flip flop|flip flops|flip flopping|changed|swapped), flipped to, the flip, (then|now) (you|he|) (vote|voted|voting)"
    on_the_past: "(yesterday|hammered|mislynch|mislynched|last round), day (1|2|3)"
    on_lovers: "(lovers|a couple out|the couple), if * (dies|die|hang|lynch) * (dies|die) (too|with|as well)"
    on_teams: "(a team|2 together|teaming|teamed|partners|buddies|buddying|cahoots|covering for|working together), (defend|defending|back|backing|cover|covering|clear|clearing|vouching for|protecting) each other, (he|whose|NAME =|NAME) (partner|buddy|teammate)"
    on_revenge: "(omgus|revenge|retaliation|retaliating|retaliate), only * (because|cause|after|since) WHO * (you|he)"
    the_odds: "(win|wins|winning|won|lose|losing|parity|game over)"
    on_joining: "(have|has|still) not voted, need (your|1 more) vote, NUMBER more (vote|votes|on), (are you|you) (with (us|me)|in $), where is your vote, why (are|) (you|) not (you|) voting, why not vote, with (us|me) on"
    on_method: "how (do|can|should|are) (we|you|i) * (start|begin|pick|decide|know|tell|find|figure), what do we talk about"
    on_convincing: "what (would|will|does|can) * (convince|persuade|change your mind)"
    on_rules: "what is (a|an), what does (a|an|the|your) * do, how does (a|an|the) * work, is (that|this|it) allowed, can there be, can (a|an|the) ROLE * (himself|herself|themselves|twice|same), can * (see|hear|read) (this|us), how do (you|we|i) (play|win), what is ROLE mean, ROLE the same as, difference between"
    the_kill: "(tonight|kill|killing|eat|eating|hit|bite|victim|get rid of|take out), you (choose|pick|decide), up to you, your (call|choice|pick)"
    choice: "between WHO (and|or) WHO, which (of|1|is|do you|ROLE|claim)"
    on_timing: "only * (claimed|claims|came out), only * (say|said|claim) * after, (claimed|claims|claim|came out) * (when|once|after|late), under (pressure|fire), (late|panic|last minute) claim, waited (till|until)"
    on_coming_out:
      - "ROLE (should|) (come out|speak up|stay hidden|stay quiet|out themselves|reveal), should (the|a|our) ROLE (claim|come|speak|stay|out|say|tell|reveal), (tell|telling|reveal|revealing|saying) (their|our) (role|roles), (speak up|come out|claim) (now|today|) if you (found|has|got), (massclaim|mass claim), why * (everyone|everybody|people) (claim|claiming)"
      - "if the ROLE claims, should * role come out"
      - "^ ROLE * if you, ^ ROLE (claim now|claim today|should claim), (if there is|if we has) a ROLE * speak up"
    own_vote: "i (am|will|has|was|) (switching|switched|voting|voted|pushing|pushed|hammered|backed|defended|defending), my (vote|votes)"
    on_whom_to_check: "who * (i|me to) (check|see|look at|scan|investigate|track|watch|peek)"
    on_tonight:
      - "(check|see|investigate|protect|guard|heal|block|visit|watch|track|hunt|shoot|poison|jail) * (tonight|next night)"
      - "(save|ROLE) me tonight"
