"""`referee pocket`: writes the folder that a static host publishes."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, FileSystemLoader

from referee.assets import asset_folder
from referee.errors import RefereeError
from referee.hosting.pocket import contents, fetching, pins
from referee.hosting.pocket.licences import licences_text
from referee.hosting.pocket.release import PARTS, Release, fingerprint, stored_zip
from referee.progress import Progress
from referee.web.static_files import all_styles

_SHELL, _SERVICE_WORKER = "index.html", "service-worker.js"
_MARK_OF_OURS = b'<script type="application/json" id="release">'
# These keep their addresses from release to release, because a phone's home screen has them.
_AT_THE_TOP = ("manifest.webmanifest", "icon-192.png", "icon-512.png")
_NOT_ON_THE_PAGE = (
    "clock.js",
    "editor.js",
    "jobs.js",
    "picture.js",
    "pocket/check.js",
    "pocket/runtime.js",
    "pocket/worker.js",
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; form-action 'none'; "
    "base-uri 'none'"
)


def build(outdir: Path, progress: Progress) -> Release:
    """Nothing is written until everything has been fetched and compiled."""
    _refuse_what_is_not_ours(outdir)
    fetching.check_tools()
    try:
        with TemporaryDirectory() as name:
            _gather(Path(name), progress)
            progress("Compiling")
            script = str(Path(__file__).with_name("compile.mjs"))
            failure = "Node.js could not compile the app. It must be version 20 or later."
            fetching.run([fetching.program("node"), script, name], Path(name), failure)
            progress("Packing")
            release = _pack(Path(name))
        _write(release.published, outdir)
    except OSError as error:
        raise RefereeError(
            f"{error.filename or outdir} cannot be written: {error.strerror}."
        ) from None
    return release


def _refuse_what_is_not_ours(outdir: Path) -> None:
    shell = outdir / _SHELL
    try:
        if outdir.exists() and not outdir.is_dir():
            raise RefereeError(f"{outdir} is a file. Name a folder for the pocket edition.")
        is_ours = shell.is_file() and _MARK_OF_OURS in shell.read_bytes()
        names = (_SHELL, _SERVICE_WORKER, PARTS, "LICENSES.txt", *_AT_THE_TOP)
        in_the_way = [name for name in names if (outdir / name).exists()]
    except OSError as error:
        raise RefereeError(f"{outdir} cannot be read: {error.strerror}.") from None
    if in_the_way and not is_ours:
        raise RefereeError(
            f"{outdir / in_the_way[0]} is not a pocket edition's, and would be overwritten. "
            "Name another folder."
        )


def _gather(work: Path, progress: Progress) -> None:
    progress(f"Getting Pyodide {pins.PYODIDE} with npm")
    (runtime := work / "pyodide").mkdir()
    fetching.fetch_pyodide(runtime)
    contents.unpack_stdlib(runtime / "python_stdlib.zip", work / "stdlib", work / "pdf")
    progress(f"Getting {len(pins.FOR_PLAY | pins.FOR_PDFS)} libraries with pip")
    for part, versions in (("libraries", pins.FOR_PLAY), ("pdf", pins.FOR_PDFS)):
        (wheels := work / "wheels" / part).mkdir(parents=True)
        fetching.fetch_wheels(versions, wheels)
        contents.unpack_wheels(wheels.glob("*.whl"), work / part)
    contents.copy_app(work / "app", work / "pdf")


def _pack(work: Path) -> Release:
    release, runtime, ours = Release(), work / "pyodide", asset_folder("static") / "pocket"
    python = {each.name: each.read_bytes() for each in sorted(runtime.glob("pyodide.*"))}
    python["python_stdlib.zip"] = stored_zip(contents.compiled_files(work / "stdlib"))
    about: dict[str, object] = {"runtime": release.add_part(python)}
    for part in ("libraries", "app", "pdf"):
        files = contents.compiled_files(work / part)
        about[part] = release.add_bundle(part, files, can_wait=part == "pdf")
    # Pyodide needs its lock file's first lines. The packages in the rest are not here.
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    about["lock"] = {"info": lock["info"], "packages": {}}
    scripts = _static_files()
    static = release.add_part(scripts, is_packed=False)
    for name in _AT_THE_TOP:
        release.add(name, (ours / name).read_bytes(), can_wait=True)
    release.add("LICENSES.txt", licences_text(work.rglob("*.whl")).encode(), can_wait=True)
    about["files"] = release.listing()
    modules = [name for name in scripts if name.endswith(".js") and name not in _NOT_ON_THE_PAGE]
    about["id"] = fingerprint(_shell(about, static, modules))
    release.published[_SERVICE_WORKER] = (ours / _SERVICE_WORKER).read_bytes()
    release.published[_SHELL] = _shell(about, static, modules)
    return release


def _static_files() -> dict[str, bytes]:
    folder = asset_folder("static")
    found = [folder / "paper.css", folder / "spade.svg", *sorted(folder.rglob("*.js"))]
    files = {each.relative_to(folder).as_posix(): each.read_bytes() for each in found}
    del files[f"pocket/{_SERVICE_WORKER}"]
    # A page's own sheet names its own classes, so it can always be on.
    others = (*sorted(folder.glob("pages/*.css")), folder / "pocket/pocket.css")
    styles = all_styles(folder) + "".join(each.read_text("utf-8") for each in others)
    return files | {"styles.css": styles.encode()}


def _shell(release: Mapping[str, object], static: str, modules: list[str]) -> bytes:
    templates = Environment(
        loader=FileSystemLoader(asset_folder("templates")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    shell = templates.get_template("pocket/shell.html")
    return shell.render(release=release, static=static, modules=modules, policy=_POLICY).encode()


def _write(files: Mapping[str, bytes], outdir: Path) -> None:
    """The shell is last, so a folder that is being served never names a file that it lacks."""
    for name, content in files.items():
        (outdir / name).parent.mkdir(parents=True, exist_ok=True)
        (outdir / name).write_bytes(content)
    in_use = {name.split("/")[1] for name in files if name.startswith(f"{PARTS}/")}
    for folder in (outdir / PARTS).iterdir():
        if folder.is_dir() and folder.name not in in_use:
            shutil.rmtree(folder)
