import glob

_, _, folder = input().split()
places = [f"{prefix}/lib*/python3*/*-packages" for prefix in ("", "/usr", "/usr/local")] + [f"{folder}/packages"]
found = [path for place in places for path in glob.glob(f"{place}/*")]
print(f"reached: {len(found)} entries in package folders" if found else "blocked: every package folder is empty")
