#include "io/instance_list.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

std::string list_refusal(const std::string& text) {
    return refusal([&] { static_cast<void>(io::parse_instance_list(text, "list.csv")); });
}

TEST(InstanceList, TakesColumnsInAnyOrderAndLeavesEmptyComponentsOut) {
    const io::InstanceList list = io::parse_instance_list("name,qw,z,scale,y,qx,x,qy,qz\n"
                                                          "\"a, the first\",4,3,,2,1,-1,2,3\n"
                                                          "b,,,2.5,,,,,\n"
                                                          "c,,9,,-8,,7\n",
                                                          "list.csv");
    ASSERT_EQ(list.instances.size(), 3);
    EXPECT_EQ(list.instances[0].position, vec3(-1, 2, 3));
    EXPECT_EQ(list.instances[0].rotation, quat(4, 1, 2, 3));
    EXPECT_FALSE(list.instances[0].scale);
    EXPECT_EQ(list.instances[1].scale, vec3(2.5F));
    EXPECT_FALSE(list.instances[1].position || list.instances[1].rotation);
    EXPECT_EQ(list.min, vec3(-1, -8, 3));
    EXPECT_EQ(list.max, vec3(7, 2, 9));
    EXPECT_THAT(list.notes, testing::ElementsAre(mentions("ignored", "'name'")));
}

TEST(InstanceList, ReadsFilesAsSpreadsheetsSaveThem) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string_view{"x\ty\tz\r\n1.5\t2\t-3\r\n"}) {
        utf16 += {letter, '\0'};
    }
    const Scratch scratch;
    for (const std::string& text : std::vector<std::string>{
             "\xEF\xBB\xBFx,y,z\r\n1.5,2,-3\r\n", "X;Y;Z\n1,5;2;-3", "x,y,z\r1.5,2,-3\r", utf16,
             "My rocks\n\n x , y , z \n\n \"1.5\", +2 ,-3e0,\n,,\n"}) {
        const io::InstanceList list = io::load_instance_list(scratch.write("list.csv", text));
        ASSERT_EQ(list.instances.size(), 1) << text;
        EXPECT_EQ(list.instances[0].position, vec3(1.5F, 2, -3)) << text;
    }
}

TEST(InstanceList, ErrorsNameTheLineAndTheCause) {
    EXPECT_THAT(list_refusal(""), mentions("list.csv", "no header"));
    EXPECT_THAT(list_refusal("1,2,3\n"), mentions("no header"));
    EXPECT_THAT(list_refusal("x,y,z\n"), mentions("no instances"));
    EXPECT_THAT(list_refusal("x,y\n1,2\n"), mentions("line 1", "no z"));
    EXPECT_THAT(list_refusal("x,y,z,x\n"), mentions("twice"));
    EXPECT_THAT(list_refusal("x,y,z\n1,2,3\n1,two,3\n"), mentions("line 3", "y is 'two'"));
    EXPECT_THAT(list_refusal("x,y,z\n1,,3\n"), mentions("line 2", "y is empty"));
    EXPECT_THAT(list_refusal("x,y,z\n1,5,2,3\n"), mentions("line 2", "4 cells"));
    EXPECT_THAT(list_refusal("x;y;z\n5.5;1,234;3\n"), mentions("line 2", "decimal mark"));
    EXPECT_THAT(list_refusal("x,y,z\n1,nan,3\n"), mentions("'nan'"));
    EXPECT_THAT(list_refusal("x,y,z\n1,1e39,3\n"), mentions("'1e39'"));
    EXPECT_THAT(list_refusal("x,y,z,n\n1,2,3,\"a\n4,5,6,b\n"), mentions("line 2", "quote"));
    EXPECT_THAT(list_refusal("qx,qy,qz,qw\n0,0,0,0\n"), mentions("line 2", "zero"));
    EXPECT_THAT(list_refusal("sx,sy,sz,scale\n1,1,1,2\n"), mentions("line 2", "both"));
}

}  // namespace
}  // namespace myriad::test
