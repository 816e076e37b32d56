import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).parent.parent


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_installed_from_a_wheel_it_finds_its_rulesets_themes_and_page(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, CHECKOUT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, wheel, cwd=tmp_path)
    (tmp_path / "game.yaml").write_text("ruleset: witch-hunt\ntheme: mafia\nseats: [a, b, c, d]")

    # Without `site`, the editable install is out of reach; only its dependencies are lent.
    paths = [str(site), sysconfig.get_path("purelib")]
    launch = f"import sys; sys.path += {paths!r}; from wolfbot.cli import main; sys.exit(main())"
    told = run(sys.executable, "-IS", "-c", launch, "script", "--json", "game.yaml", cwd=tmp_path)
    assert json.loads(told.splitlines()[-1])["alive"] == ["a", "b", "c", "d"]
    assert (site / "bin" / "wolfbot").is_file()

    command = [sys.executable, "-IS", "-c", launch, "host", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as host:
        try:
            link, get = host.stdout.readline().strip(), build_opener(ProxyHandler({})).open
            assert b"<form" in get(link, timeout=60).read()
            for file in (CHECKOUT / "wolfbot/web/page/static").glob("*.js"):
                served = get(link.replace("play/werewolf", f"static/{file.name}"), timeout=60)
                assert served.read() == file.read_bytes()
        finally:
            host.kill()
