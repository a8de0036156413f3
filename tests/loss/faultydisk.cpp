// Preloaded into a program, this counts the steps by which it changes the files under a folder, and
// makes the disk fail at one of them. It is told what to do by these variables:
//
//   FAULTY_FOLDER  the folder, by its canonical path
//   FAULTY_LOG     a file elsewhere, which gets a line for each step: its call and its path
//   FAULTY_STEP    the step, from 1. There is no fault without it
//   FAULTY_KIND    "killed" just before that step, or "full" or "read-only" from that step on

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <string>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

enum class Needs { Space, NoSpace };

std::string variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

std::string pathOf(int descriptor)
{
    std::error_code ignored;
    return std::filesystem::read_symlink(
        descriptor == AT_FDCWD ? "/proc/self/cwd" : "/proc/self/fd/" + std::to_string(descriptor),
        ignored);
}

std::string pathOf(const char *name, int folder = AT_FDCWD)
{
    return (std::filesystem::path(pathOf(folder)) / name).lexically_normal();
}

class Disk
{
public:
    /// Gives the call's error, or 0 if it may go ahead.
    int admit(const char *call, const std::string &path, Needs needs)
    {
        if (m_folder.empty() || !path.starts_with(m_folder))
            return 0;
        const std::scoped_lock lock(m_mutex);
        count(call + (' ' + path) + '\n');
        if (m_faultyStep == 0 || m_steps < m_faultyStep)
            return 0;
        if (m_kind == "killed")
            std::raise(SIGKILL);
        if (m_kind == "read-only")
            return EROFS;
        return needs == Needs::Space ? ENOSPC : 0;
    }

private:
    /// A run of writes to one file is two steps: its start, and a point where it is torn.
    void count(const std::string &line)
    {
        constexpr int Torn = 5;
        m_repeats = line == m_last ? m_repeats + 1 : 0;
        m_last = line;
        if (m_repeats != 0 && m_repeats != Torn)
            return;
        ++m_steps;
        REAL(write)(m_log, line.data(), line.size());
    }

    std::string m_folder = variable("FAULTY_FOLDER");
    std::string m_kind = variable("FAULTY_KIND");
    int m_faultyStep = std::stoi('0' + variable("FAULTY_STEP"));
    int m_log = REAL(open)(variable("FAULTY_LOG").c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    std::mutex m_mutex;
    std::string m_last;
    int m_repeats = 0;
    int m_steps = 0;
};

bool refuses(const char *call, const std::string &path, Needs needs)
{
    // Never destroyed, as the program may write while it exits.
    static auto *const disk = new Disk;
    const int before = errno;
    const int error = disk->admit(call, path, needs);
    errno = error != 0 ? error : before;
    return error != 0;
}

bool exists(const std::string &path)
{
    return access(path.c_str(), F_OK) == 0;
}

int openFile(const char *name, int flags, va_list rest)
{
    const bool isUnnamed = (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = isUnnamed || (flags & O_CREAT) ? va_arg(rest, mode_t) : 0;
    if (isUnnamed || ((flags & O_CREAT) && !exists(name))) {
        if (refuses(isUnnamed ? "draft" : "create", pathOf(name), Needs::Space))
            return -1;
    } else if ((flags & O_ACCMODE) != O_RDONLY && refuses("open", pathOf(name), Needs::NoSpace)) {
        return -1;
    }
    return REAL(open64)(name, flags, mode);
}

bool refusesRemoval(const std::string &path)
{
    return exists(path) && refuses("remove", path, Needs::NoSpace);
}

bool refusesFolder(const std::string &path)
{
    return !exists(path) && refuses("create", path, Needs::Space);
}

} // namespace

// The calls that Qt, SQLite and Earmark itself change files by.
extern "C" {

int open(const char *name, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openFile(name, flags, rest);
    va_end(rest);
    return descriptor;
}

int open64(const char *name, int flags, ...) __attribute__((alias("open")));

ssize_t write(int file, const void *bytes, size_t size)
{
    return refuses("write", pathOf(file), Needs::Space) ? -1 : REAL(write)(file, bytes, size);
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t at)
{
    return refuses("write", pathOf(file), Needs::Space) ? -1
                                                        : REAL(pwrite64)(file, bytes, size, at);
}

ssize_t sendfile(int to, int from, off_t *at, size_t size) noexcept
{
    return refuses("write", pathOf(to), Needs::Space) ? -1 : REAL(sendfile)(to, from, at, size);
}

int ftruncate64(int file, off64_t size) noexcept
{
    return refuses("truncate", pathOf(file), Needs::NoSpace) ? -1 : REAL(ftruncate64)(file, size);
}

// A network drive may say only now that it is full.
int fsync(int file)
{
    return refuses("sync", pathOf(file), Needs::Space) ? -1 : REAL(fsync)(file);
}

int fdatasync(int file) __attribute__((alias("fsync")));

int rename(const char *from, const char *to) noexcept
{
    return refuses("name", pathOf(to), Needs::NoSpace) ? -1 : REAL(rename)(from, to);
}

int linkat(int fromFolder, const char *from, int toFolder, const char *to, int flags) noexcept
{
    return refuses("name", pathOf(to, toFolder), Needs::Space)
               ? -1
               : REAL(linkat)(fromFolder, from, toFolder, to, flags);
}

int link(const char *from, const char *to) noexcept
{
    return linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int mkdir(const char *name, mode_t mode) noexcept
{
    return refusesFolder(pathOf(name)) ? -1 : REAL(mkdir)(name, mode);
}

int mkdirat(int folder, const char *name, mode_t mode) noexcept
{
    return refusesFolder(pathOf(name, folder)) ? -1 : REAL(mkdirat)(folder, name, mode);
}

int unlink(const char *name) noexcept
{
    return refusesRemoval(pathOf(name)) ? -1 : REAL(unlink)(name);
}

int rmdir(const char *name) noexcept
{
    return refusesRemoval(pathOf(name)) ? -1 : REAL(rmdir)(name);
}

} // extern "C"
