# Turns SOURCE, a directory in resources/examples, into a ready project in TARGET.
# SOURCE/project holds version 1. SOURCE/recipe.cmake says what to do with it, in these commands.

# The examples' tests are the project's own, so the build works on a system with no sandbox too.
set(ENV{FAULTLINE_SANDBOX} none)

function(faultline)
    execute_process(COMMAND ${FAULTLINE} -C ${TARGET} ${ARGN}
        RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
    # 1 says that a test failed, as one does in an example that starts with a fault.
    if(NOT status MATCHES "^[01]$")
        message(FATAL_ERROR "${log}")
    endif()
endfunction()

function(write_edited file old new destination)
    file(READ ${TARGET}/${file} text)
    string(FIND "${text}" "${old}" first)
    string(FIND "${text}" "${old}" last REVERSE)
    if(first EQUAL -1 OR NOT first EQUAL last)
        message(FATAL_ERROR "${file} has to hold this exactly once: ${old}")
    endif()
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE ${destination}/${file} "${text}")
endfunction()

# A faulty version with one replacement. The recipe passes ${faults} to `collect --faulty`.
function(fault name file old new)
    write_edited(${file} "${old}" "${new}" ${SCRATCH}/${name})
    set(faults ${faults} ${SCRATCH}/${name} PARENT_SCOPE)
endfunction()

# A replacement that makes version 2.
function(change file old new)
    write_edited(${file} "${old}" "${new}" ${TARGET})
endfunction()

file(REMOVE_RECURSE ${TARGET} ${SCRATCH})
file(COPY ${SOURCE}/project/ DESTINATION ${TARGET})
include(${SOURCE}/recipe.cmake)
