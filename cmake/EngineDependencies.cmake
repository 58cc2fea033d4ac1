find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(SQLite3 REQUIRED)
find_package(tomlplusplus REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(Dw REQUIRED IMPORTED_TARGET libdw)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
