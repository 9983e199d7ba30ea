#include "tests/support/support.h"

#include <filesystem>
#include <iostream>
#include <map>

namespace arifos::test {
namespace {

std::map<std::string, Suite>& suites()
{
    static std::map<std::string, Suite> all;
    return all;
}

} // namespace

bool addSuite(const char* file, Suite suite)
{
    suites()[std::filesystem::path(file).stem()] = suite;
    return true;
}

} // namespace arifos::test

int main(int argc, char** argv)
{
    // Qt Test would end a function after five minutes, which a busy host can take. CTest has the limit.
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");
    const auto& suites = arifos::test::suites();
    if (const auto suite = suites.find(argc > 1 ? argv[1] : ""); suite != suites.end())
        return suite->second(argc - 1, argv + 1);
    std::cerr << "Usage: " << argv[0] << " SUITE [Qt Test's arguments]\nThe suites:\n";
    for (const auto& [name, suite] : suites)
        std::cerr << "  " << name << '\n';
    return 2;
}
