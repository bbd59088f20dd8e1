/* Paths are UTF-8 here as everywhere: .make/windows.manifest makes that the program's code page. */
#include "platform/system.h"

#ifdef _WIN32
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

void system_prepare(void) {
    _fmode = _O_BINARY; /* so that a file holds the bytes that were written */
    SetConsoleOutputCP(CP_UTF8);
    /* Started from a desktop, it has a console of its own that nobody asked for. */
    DWORD process;
    if (GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

void system_return_memory(void) { HeapCompact(GetProcessHeap(), 0); }

long system_process(void) { return (long)GetCurrentProcessId(); }

bool system_is_running(long process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (!handle) return GetLastError() == ERROR_ACCESS_DENIED;
    bool is_running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return is_running;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool is_known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return is_known;
}

bool system_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(first, &a) && identify(second, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

/* Links to files are rare here, and one is replaced like any file. */
const char *system_follow_links(const char *path, Arena *arena) {
    (void)arena;
    return path;
}

int system_make_folder(const char *path) { return _mkdir(path) == 0 ? 0 : errno; }
int system_flush(int file) { return _commit(file) == 0 ? 0 : errno; }

int system_rename_over(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return 0;
    return GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
}
#endif
