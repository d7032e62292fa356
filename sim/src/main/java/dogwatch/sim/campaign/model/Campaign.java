package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.model.WatchDifficulty;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One campaign, between legs or on one. It is what is saved, and what the chart and the ports draw.
 *
 * @param chart the sectors in order, and then the approach
 * @param step how many changes it has had. A command names the step that it was meant for, so that none applies twice
 * @param offers one for each way from the ship's stop
 * @param lastPort the situation when the ship last left a port
 */
@RecordBuilder
public record Campaign(
        String name,
        long seed,
        WatchDifficulty difficulty,
        StartingFit fit,
        List<Sector> chart,
        int step,
        Stage stage,
        CampaignSituation now,
        List<WayOffer> offers,
        @Nullable Leg leg,
        @Nullable CampaignSituation lastPort,
        History history,
        @Nullable CampaignEnding ending)
        implements CampaignBuilder.With {

    /** Where a campaign has got to. */
    public enum Stage {
        AT_A_STOP,
        ON_A_LEG,
        /** The ship was lost, and can go back to its last port. */
        WRECKED,
        WON,
        /** The ship was lost on Hard. */
        LOST
    }

    public Campaign {
        chart = List.copyOf(chart);
        offers = List.copyOf(offers);
        // A campaign can come from an imported file, so its parts are checked against each other.
        Numbers.require("sector", now.position().sector(), 1, chart.size());
        Numbers.require("stops called at", now.position().path().size(), 1, Sector.MILES);
        chart.get(now.position().sector() - 1).stop(now.position().stopId());
        if ((stage == Stage.ON_A_LEG) != (leg != null) || (stage == Stage.WRECKED && lastPort == null)) {
            throw new IllegalArgumentException("the campaign's stage does not fit the rest of it");
        }
    }

    public Position position() {
        return now.position();
    }

    public CampaignShip ship() {
        return now.ship();
    }

    public Sector sector() {
        return chart.get(position().sector() - 1);
    }

    public Stop stop() {
        return sector().stop(position().stopId());
    }

    /** Returns the ways that lead on from the ship's stop. */
    public List<Way> ways() {
        return sector().waysFrom(position().stopId());
    }

    public Optional<WayOffer> offerFor(Way way) {
        return offers.stream().filter(offer -> offer.to().equals(way.to())).findFirst();
    }

    /** Returns the lead that the ship will have after that way, if it keeps to schedule. Below 0, it is caught on the way. */
    public int leadAfter(Way way) {
        return position().lead() + sector().gainOn(way);
    }

    public Optional<Dock> dock() {
        return Optional.ofNullable(now.dock()).filter(dock -> stage == Stage.AT_A_STOP);
    }

    public boolean over() {
        return stage == Stage.WON || stage == Stage.LOST;
    }

    public Campaign with(Position position) {
        return withNow(now.withPosition(position));
    }

    public Campaign with(CampaignShip ship) {
        return withNow(now.withShip(ship));
    }

    /** Returns the campaign with a line added to its journal. */
    public Campaign noting(JournalEntry.Kind kind, String key, Object... args) {
        return noting(new JournalEntry(position().day(), history.legs(), kind, Message.of(key, args), null));
    }

    public Campaign noting(JournalEntry entry) {
        return withHistory(history.withJournal(Lists.plus(history.journal(), entry)));
    }

    /** Returns the campaign with credits gained, which count as its income. */
    public Campaign earning(int credits) {
        return with(ship().paid(credits)).withHistory(history.withEarned(history.earned() + credits));
    }

    /** Returns the campaign without what would give its story away. Screens and bots get no more than this. */
    public Campaign seenByPlayers() {
        return withOffers(
                        offers.stream().map(offer -> offer.withEncounter(null)).toList())
                .withLeg(leg == null ? null : leg.withEncounters(List.of()))
                .withHistory(history.withFlags(List.of()).withMet(List.of()).withUsed(List.of()));
    }
}
