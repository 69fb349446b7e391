// The report: one page that holds its own pictures.
#pragma once

#include "regress/results.h"

// Fills in assets/regress/report.html.
bool html_report(const Results *results, const char *data_folder, Text *out, Diags *diags);
