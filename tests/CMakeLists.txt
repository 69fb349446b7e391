# Each *_test.c is one cmocka program, named after its path: unit/base/str_test.c is unit_base_str.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC voxshade_core PkgConfig::CMOCKA PkgConfig::X11)
target_compile_definitions(test_support PUBLIC
    VOXSHADE_PROGRAM="${PROJECT_BINARY_DIR}/voxshade" VOXSHADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC -Wall)

# Any OpenGL error aborts, and pictures come from llvmpipe even where there is a GPU.
set(test_environment VOXSHADE_GL_DEBUG=1 LIBGL_ALWAYS_SOFTWARE=1)
# GCC 12's leak checker now and then misreads the thread-local storage of a driver loaded at run time, and crashes.
list(APPEND test_environment ASAN_OPTIONS=intercept_tls_get_addr=0)
list(APPEND test_environment "TSAN_OPTIONS=halt_on_error=1:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/threads.supp'")

file(GLOB_RECURSE test_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.c)
foreach(source ${test_sources})
    string(REGEX REPLACE "_test\\.c$" "" name ${source})
    string(REPLACE / _ name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(name MATCHES "^e2e_")
        add_dependencies(${name} voxshade)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 400 ENVIRONMENT "${test_environment}")
endforeach()

add_test(NAME screenshots
    COMMAND voxshade test ${CMAKE_CURRENT_SOURCE_DIR}/screenshots --out ${CMAKE_CURRENT_BINARY_DIR}/screenshots-report)
set_tests_properties(screenshots PROPERTIES TIMEOUT 600 COST 100 ENVIRONMENT "${test_environment}")

# Without VOXSHADE_FUZZ the harnesses are only compiled, so that they keep up with the code.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*_fuzz.c)
foreach(source ${fuzz_sources})
    get_filename_component(name ${source} NAME_WE)
    if(VOXSHADE_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE test_support)
endforeach()
