"""Assembles the site. Folders are named after their contents, so releases never mix."""

import shutil
from pathlib import Path

from tools.build import SITE, contents, page, sources
from tools.build.bytecode import Files, digest
from tools.build.licences import licences
from tools.build.link_picture import link_picture


def current_site() -> Path:
    """The site, built first if its sources have changed."""
    if not sources.is_current(SITE):
        print(f"Building {SITE}", flush=True)
        build_site()
    return SITE


def build_site(target: Path = SITE) -> Path:
    fingerprint = sources.fingerprint()
    write_site(site_files(), target, fingerprint)
    return target


def site_files(*, precompiles_app: bool = True) -> Files:
    files: Files = {"licences.txt": licences()}
    folders: dict[str, str] = {}

    def add_folder(role: str, members: Files) -> None:
        folders[role] = f"{role}-{digest(members)}"
        files.update({f"{folders[role]}/{name}": content for name, content in members.items()})

    add_folder("runtime", contents.runtime_files())
    add_folder("data", contents.data_files())
    add_folder("app", contents.app_files(folders["runtime"], precompiles_app=precompiles_app))
    files["manifest.webmanifest"] = page.manifest(folders["app"])
    index, release = page.index_html(files, folders)
    worker = page.service_worker(files, release)
    return {**files, "sw.js": worker, "index.html": index, "preview.png": link_picture()}


def write_site(files: Files, target: Path, fingerprint: str) -> None:
    """The fingerprint goes first and comes back last, so a half-written site has none."""
    (target / sources.FINGERPRINT_FILE).unlink(missing_ok=True)
    shutil.rmtree(target, ignore_errors=True)
    for name, content in {**files, sources.FINGERPRINT_FILE: fingerprint.encode()}.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
