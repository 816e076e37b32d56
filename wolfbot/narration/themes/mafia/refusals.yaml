refused:
  not_a_packmate: "{target} is family."
  not_your_sibling: "{target} is in your lodge."
  pack_must_kill: "In this game the mob must kill: whack NAME."
  no_peace: "The mob is surely in this town, so there is no vote for peace."

cannot:
  empty_claim: "Claim a role, and any findings: !claim detective NAME mobster NAME clean."
