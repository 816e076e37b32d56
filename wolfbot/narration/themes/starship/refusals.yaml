refused:
  not_a_packmate: "{target} is of your brood."
  not_your_sibling: "{target} is your own Clone."
  pack_must_kill: "In this game the brood must feed: devour NAME."
  no_abstaining: "Nobody abstains on this ship: !eject NAME."
  no_peace: "A mimic is surely aboard, so there is no vote for peace."

cannot:
  empty_claim: "Claim a role, and any findings: !claim biologist NAME mimic NAME human."
