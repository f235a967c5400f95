/* The runtime's own `python3`, which sys.executable names: multiprocessing and debuggers start it. */
int Py_BytesMain(int argc, char **argv);

int main(int argc, char **argv) { return Py_BytesMain(argc, argv); }
