from tools.build.site import build_site

print(build_site())
