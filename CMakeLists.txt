cmake_minimum_required(VERSION 3.18)
project(voxshade VERSION 0.1.0 LANGUAGES C DESCRIPTION "Runs OptiFine and Iris shader packs without the game")

option(VOXSHADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(VOXSHADE_WERROR "Treat compiler warnings as errors" OFF)
option(VOXSHADE_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

# Fused multiply-adds would make the demo world differ from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(VOXSHADE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET cglm egl glfw3 jansson libdeflate liblz4 libzip spng stb)
include(cmake/glad.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/cli/main\\.c$")
add_library(voxshade_core STATIC ${sources})
target_include_directories(voxshade_core PUBLIC src)
target_link_libraries(voxshade_core PUBLIC glad PkgConfig::LIBRARIES Threads::Threads m)
target_compile_definitions(voxshade_core PUBLIC _GNU_SOURCE GLFW_INCLUDE_NONE VOXSHADE_VERSION="${PROJECT_VERSION}")
set_property(SOURCE src/base/os.c PROPERTY COMPILE_DEFINITIONS VOXSHADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(voxshade_core PRIVATE
    -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wmissing-prototypes -Wstrict-prototypes
    -Wundef -Wvla -Wwrite-strings $<$<BOOL:${VOXSHADE_WERROR}>:-Werror>)

if(EXISTS ${PROJECT_SOURCE_DIR}/src/cli/main.c)
    add_executable(voxshade src/cli/main.c)
    target_link_libraries(voxshade PRIVATE voxshade_core)
endif()

if(VOXSHADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
