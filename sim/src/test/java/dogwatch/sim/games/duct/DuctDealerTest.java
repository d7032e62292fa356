package dogwatch.sim.games.duct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Outcome;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

class DuctDealerTest {
    @Property(tries = 60, seed = "1")
    @Tag("slow")
    void everyDealCanBeWonInTimeWithoutHarmOrPhrases(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int level) {
        DuctTable table = new DuctTable(level, seed);
        table.crawl(
                Routes.shortest(table.map()).tour(table.square(), table.map().holding(Fitting.FAULT)));
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.tally().hurts()).isZero();
    }

    @Property(tries = 100, seed = "2")
    void everyDealNeedsTheGuideAndOffersALongWayRoundAVent(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int level) {
        DuctDealer.Deal deal = DuctTable.deal(level, seed);
        DuctMap map = deal.map();
        List<Integer> faults = map.holding(Fitting.FAULT);
        int shortest = Routes.shortest(map).tour(deal.start(), faults).size();
        assertThat(deal.flaws()).isZero();
        assertThat(shortest - 1).isCloseTo(DuctOptions.at(level).layout().steps(), within(2));
        assertThat(DuctDealer.avoiding(map, map.holding(Fitting.SHUTTER)).tour(deal.start(), faults))
                .isEmpty();
        assertThat(map.holding(Fitting.VENT))
                .anyMatch(vent -> DuctDealer.avoiding(map, List.of(vent))
                                .tour(deal.start(), faults)
                                .size()
                        > shortest);
        assertThat(map.ducts())
                .as("the start's stencil and ways name one square")
                .containsOnlyOnce(map.at(deal.start()));
    }
}
