"""What a computer says back. `taking_turns` picks the line, and a `to_` module the words."""
