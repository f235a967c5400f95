/* Windows 10 has this library and Wine 8 does not; pydantic-core takes its randomness from it. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);

BOOL WINAPI _DllMainCRTStartup(HINSTANCE self, DWORD reason, LPVOID reserved) { return TRUE; }

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) { return SystemFunction036(buffer, size); }
