// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-init, the first program of a throw-away guest. When it ends the kernel panics, and QEMU ends with that.
#include "engine/protocol/guestfiles.h"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <set>

#include <fcntl.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

using namespace mitibench::protocol;
namespace fs = std::filesystem;

namespace {

void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        std::perror(what);
        tcdrain(STDERR_FILENO);
        _exit(1);
    }
}

void mountNew(const char *type, const char *place, const char *options = "", const char *source = "none")
{
    mkdir(place, 0755);
    require(mount(source, place, type, 0, options) == 0,
            std::string_view(place).starts_with("/guest/") ? noHostFilesWords : type);
}

void mountKernelFolders()
{
    mountNew("proc", "/proc");
    mountNew("sysfs", "/sys");
    mountNew("devtmpfs", "/dev");
}

void loadModules()
{
    std::error_code ignored;
    for (const fs::path &module : std::set<fs::path>(fs::directory_iterator(guestModules, ignored), {})) {
        const pid_t child = fork();
        if (child == 0) {
            execl(guestModuleLoader, "insmod", module.c_str(), nullptr);
            require(false, guestModuleLoader);
        }
        // One that this CPU does not support may fail. If it was needed, the mount tells.
        waitpid(child, nullptr, 0);
    }
}

/// QEMU lets nothing be written there, so what a workload writes goes into memory.
void enterHostFiles()
{
    loadModules();
    mountNew("9p", "/guest/lower", "trans=virtio,version=9p2000.L,cache=loose,msize=512000,access=any", hostFilesTag);
    mountNew("tmpfs", "/guest/written", "size=75%");
    mkdir("/guest/written/upper", 0755);
    mkdir("/guest/written/work", 0755);
    mountNew("overlay", "/guest/root",
             "lowerdir=/guest/lower,upperdir=/guest/written/upper,workdir=/guest/written/work");
    require(chroot("/guest/root") == 0 && chdir("/") == 0, "chroot");
    mountKernelFolders();
}

void startLoopback()
{
    ifreq request{{"lo"}};
    request.ifr_flags = IFF_UP;
    require(ioctl(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), SIOCSIFFLAGS, &request) == 0, "lo");
}

int openLink()
{
    const int link = open("/dev/ttyS1", O_RDWR | O_NOCTTY | O_CLOEXEC);
    termios mode{};
    require(link >= 0 && tcgetattr(link, &mode) == 0, "/dev/ttyS1");
    cfmakeraw(&mode);
    cfsetspeed(&mode, B115200);
    require(tcsetattr(link, TCSANOW, &mode) == 0, "/dev/ttyS1");
    return link;
}

}

int main()
{
    if (getpid() != 1) {
        std::fputs("mitibench-init is only for the guests of an experiment.\n", stderr);
        return 2;
    }
    std::error_code ignored;
    const fs::path server = fs::read_symlink(guestServer, ignored);
    uid_t user = 0;
    gid_t group = 0;
    std::ifstream(guestUser) >> user >> group;
    mountKernelFolders();
    if (fs::exists(guestModules, ignored)) {
        enterHostFiles();
    }
    mountNew("tmpfs", guestScratchFolder);
    require(symlink("/proc/self/fd", "/dev/fd") == 0, "/dev/fd");
    startLoopback();
    const int link = openLink();

    const pid_t child = fork();
    if (child == 0) {
        require(dup2(link, STDIN_FILENO) >= 0 && dup2(link, STDOUT_FILENO) >= 0, "dup2");
        require(setgid(group) == 0 && setuid(user) == 0, "setuid");
        execl(server.c_str(), server.c_str(), "serve", guestServerOption, nullptr);
        require(false, server.c_str());
    }
    while (child > 0 && wait(nullptr) != child) { }
    tcdrain(STDERR_FILENO);
    return 1;
}
