#include "content/name_index.hpp"

#include <gtest/gtest.h>

#include "base/names.hpp"
#include "world/name_lookup.hpp"

namespace steelyard::test {
namespace {

struct NamedRow {
    std::string name;
};
using NamedRowId = Id<NamedRow>;

TEST(NameIndex, AnswersAsASearchDoesWhileItsTableGrows) {
    const std::vector<std::string> names{"tap.sip", "kitchen.tap.sip", "jug.fill",
                                         "fill",    "jug.fill",        "wave"};
    Table<NamedRowId, NamedRow> table;
    content::NameIndex index;
    for (const std::string& name : names) {
        table.add({name});
        for (const char* wanted : {"tap.sip", "sip", "ip", "jug.fill", "fill", "wave", "kitchen", ""}) {
            EXPECT_EQ(index.find(table, wanted), find_by_name(table, wanted)) << wanted;
            EXPECT_EQ(index.find_short(table, wanted), find_by_short_name(table, wanted)) << wanted;
        }
    }
}

TEST(NameLookup, AnswersAsASearchDoes) {
    Table<NamedRowId, NamedRow> table;
    for (const char* name : {"kitchen.tap.sip", "tap.sip", "jug.fill", "fill", "yard.pot.stir", "wave"}) {
        table.add({name});
        const NameLookup lookup(table);
        for (const char* wanted : {"tap.sip", "sip", "ap.sip", "ip", "jug.fill", "fill", "pot.stir", "stir",
                                   ".stir", "wave", "a.wave", "kitchen", "", "."}) {
            EXPECT_EQ(lookup.find<NamedRowId>(wanted), find_by_short_name(table, wanted)) << wanted;
        }
    }
}

/// That is what keeps a load's time in proportion to its size. A row that changes shows whether it is read.
TEST(NameIndex, ReadsNoRowAgain) {
    Table<NamedRowId, NamedRow> table;
    content::NameIndex index;
    const NamedRowId first = table.add({"tap.sip"});
    EXPECT_EQ(index.find_short(table, "sip"), first);
    table[first].name = "jug.fill";
    const NamedRowId second = table.add({"wave"});
    EXPECT_EQ(index.find(table, "wave"), second);
    EXPECT_FALSE(index.find(table, "jug.fill"));
    EXPECT_FALSE(index.find_short(table, "fill"));
}

}  // namespace
}  // namespace steelyard::test
