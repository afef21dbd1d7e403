"""Runs inside Pyodide, on the site's archives: prints each import that names a missing module.

Its folder holds those archives, and the untrimmed standard library as `whole.zip`.
"""

import _imp
import dis
import marshal
import sys
from importlib.util import resolve_name
from types import CodeType
from zipfile import ZipFile


def module_name(path):
    return path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__")


def functions(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions(constant)


shipped = {
    path: marshal.loads(archive.read(path)[16:])
    for archive in map(ZipFile, ("python_stdlib.zip", "modules.zip", "chardet.zip"))
    for path in archive.namelist()
    if path.endswith(".pyc")
}
built_in = {*sys.modules, *sys.builtin_module_names, *_imp._frozen_module_names(), "js"}
present = built_in | set(map(module_name, shipped))
standard = set(map(module_name, ZipFile("whole.zip").namelist()))

for path, code in shipped.items():
    importer, package = module_name(path), path.rpartition("/")[0].replace("/", ".")
    for function in functions(code):
        for name, level, members in dis._find_imports(function):
            module = resolve_name("." * level + name, package)
            wanted = {module, *(f"{module}.{member}" for member in members or ())} & standard
            # Others' code also tries modules of other systems, which Pyodide never has.
            wanted |= {module} if path.startswith("spiralshell/") else set()
            for missing in wanted - present:
                print(f"{importer}:{function.co_name} {missing}")
