#version 450 core
// Shares the free slots out among those who want to be born, and writes the indirect commands. This
// is the decision that would otherwise need a read-back.
#include "emitter/ledger.glsl"
#include "lib/indirect.glsl"

layout(local_size_x = 1) in;

layout(std430) restrict buffer Ledgers { Ledger ledgers[]; };
layout(std430) writeonly restrict buffer Births { DispatchCommand births[]; };
layout(std430) writeonly restrict buffer Counts { DispatchCommand counts[]; };
layout(std430) restrict buffer Census { uint alive, dead, refused_low, refused_high; } census;

uniform uint pages;
uniform uint capacity;
uniform uint wanted;  // by the emitters
uniform uint children_each;

uint grant(inout Ledger ledger, double asked) {
    uint granted = uint(min(asked, double(ledger.dead)));
    ledger.dead -= granted;
    uint carry;
    census.refused_low = uaddCarry(census.refused_low, uint(min(asked - granted, 4e9LF)), carry);
    census.refused_high += carry;
    return granted;
}

// A page's share of the emitters' births follows its size.
double births_up_to(uint slots) {
    return floor(double(wanted) * double(slots) / double(capacity) + 0.5LF);
}

void main() {
    census.alive = census.dead = 0u;
    uint slots_before = 0u;
    for (uint page = 0u; page < pages; ++page) {
        Ledger ledger = ledgers[page];
        ledger.fresh = grant(ledger, births_up_to(slots_before + ledger.slots) - births_up_to(slots_before));
        ledger.children = grant(ledger, double(ledger.deaths) * double(children_each));
        ledger.trails = grant(ledger, double(ledger.sheddings));
        uint born = ledger.fresh + ledger.children + ledger.trails;

        ledger.first_born = ledger.survivors;
        ledger.alive = ledger.survivors + born;
        ledger.survivors = ledger.deaths = ledger.sheddings = 0u;
        ledgers[page] = ledger;
        births[page] = dispatch_for(born, 256u);
        counts[page] = dispatch_for(ledger.alive, 256u);
        census.alive += ledger.alive;
        census.dead += ledger.dead;
        slots_before += ledger.slots;
    }
}
