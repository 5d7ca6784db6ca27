# From the project's root: cmake -P tests/conformance/run.cmake -- INTERPRETER...
# An interpreter is given the script's requests on standard input, and prints one result for each.
cmake_minimum_required(VERSION 3.22)

math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 4 ${last})
    list(APPEND interpreter "${CMAKE_ARGV${index}}")
endforeach()

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/script.txt lines REGEX "^[^#]")
list(TRANSFORM lines REPLACE " +-> .*" "" OUTPUT_VARIABLE requests)
list(TRANSFORM lines REPLACE ".* -> " "" OUTPUT_VARIABLE expected)
list(JOIN requests "\n" input)
execute_process(COMMAND ${CMAKE_COMMAND} -E echo "${input}" COMMAND ${interpreter}
                OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" results "${output}")

foreach(request wanted got IN ZIP_LISTS requests expected results)
    if(NOT "${got}" STREQUAL "${wanted}")
        message(SEND_ERROR " ${request}\n expected: ${wanted}\n      got: ${got}")
    endif()
endforeach()
list(LENGTH results count)
message(STATUS "${count} results from ${interpreter}")
