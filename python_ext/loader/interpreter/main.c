/* The runtime's own Python program, which sys.executable names: multiprocessing and debuggers start
 * it. It is in UTF-8 mode, as the game's Python is, so that both read a file alike. */
#ifdef _WIN32
#include <windows.h>
#include <shellapi.h>
typedef wchar_t letter;
#define UTF8_MODE L"-Xutf8"
#define python_main Py_Main
#else
typedef char letter;
#define UTF8_MODE "-Xutf8"
#define python_main Py_BytesMain
#endif

int python_main(int count, letter **arguments);

/* `room` holds two more than `count`. */
static int run(int count, letter **arguments, letter **room) {
	room[0] = arguments[0];
	room[1] = UTF8_MODE;
	for (int at = 1; at < count; at++) room[at + 1] = arguments[at];
	room[count + 1] = 0;
	return python_main(count + 1, room);
}

#ifdef _WIN32
/* There is no C runtime to call main (see fairway_tools/compiler.py). */
void wWinMainCRTStartup(void) {
	int count;
	letter **arguments = CommandLineToArgvW(GetCommandLineW(), &count);
	ExitProcess(run(count, arguments, LocalAlloc(LMEM_FIXED, (count + 2) * sizeof *arguments)));
}
#else
int main(int count, char **arguments) {
	char *room[count + 2];
	return run(count, arguments, room);
}
#endif
