// The folder that records a run.
#pragma once

#include "regress/results.h"

// Writes index.html, junit.xml, results.json and the pictures.
bool report_write(const Results *results, const char *folder, const char *data_folder, Diags *diags);
