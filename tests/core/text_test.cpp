#include "core/percentile.hpp"
#include "core/text.hpp"

#include <gtest/gtest.h>

namespace myriad::test {
namespace {

TEST(Text, FormatsCountsAndBytes) {
    EXPECT_EQ(format_count(0), "0");
    EXPECT_EQ(format_count(999), "999");
    EXPECT_EQ(format_count(1'048'576), "1,048,576");
    EXPECT_EQ(format_bytes(1023), "1023 B");
    EXPECT_EQ(format_bytes(1536), "1.5 KiB");
    EXPECT_EQ(format_bytes(std::uint64_t{128} << 20U), "128 MiB");
}

TEST(Text, QuotedInputStaysOnOneShortLine) {
    EXPECT_EQ(in_quotes("a\nb"), "'a?b'");
    EXPECT_LT(in_quotes(std::string(1000, 'x')).size(), 70);
}

TEST(Percentile, IsTheNearestRank) {
    std::vector<double> samples;
    for (int i = 200; i > 0; --i) {
        samples.push_back(i);
    }
    EXPECT_EQ(median(samples), 100);
    EXPECT_EQ(percentile(samples, 0.99), 198);
    EXPECT_EQ(percentile({7}, 0.99), 7);
}

TEST(Text, QuotingCutsNoLetterInTwo) {
    EXPECT_EQ(in_quotes(std::string(59, 'a') + "雪"), "'" + std::string(59, 'a') + "...'");
}

}  // namespace
}  // namespace myriad::test
