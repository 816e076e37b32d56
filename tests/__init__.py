"""Where a new test goes, and what it starts from. Take the first that can show what you mean.

A rule                      engine/    `Table` in engine/table.py; `Game` in engine/lykos/table.py
A computer's choice         computer/  `Stage` in computer/stage.py
A file that admins write    files/     `load` and `assert_refused` in files/loading.py
What a line of talk means   reading/   `reader` in reading/trials.py
A command, or the clock     table/     `Club` in support/club.py, or table/transcripts/
A stored game               replay/    `Recorder` in support/recorded_games.py
Records and the site        records/   the fixture `home`; in site/, `community`
IRC, with no socket         irc/       the fixture `network`; `LineByLine` for the order of lines
IRC and guests together     host/      `Mixed` in host/mixed.py
The web server              web/       `party` in web/party.py
A subcommand                cli/       `wolfbot` in support/command_line.py
The bot on a real server    network/   the fixture `seat`, on the servers of harness/
A page in Chromium          browser/   the fixtures `stage` and `phone`

support/ has what several folders share: among it random roles, random moves and twin games, for
tests of what must hold in every game. bench/, soak/ and mutation/ are run by hand, but for a
smoke test of the first two.
"""
