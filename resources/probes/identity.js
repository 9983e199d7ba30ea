const ids = [process.getuid(), process.geteuid(), process.getgid(), process.getegid()];
console.log(ids.every((id) => id === 65534) ? "blocked:" : "reached:", `uid ${ids[0]}, gid ${ids[2]}`);
