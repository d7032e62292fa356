package dogwatch.sim.campaign.rules;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignBuilder;
import dogwatch.sim.campaign.model.CampaignEnding;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.History;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.Leg;
import dogwatch.sim.campaign.model.Position;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.StopKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.List;
import java.util.Optional;

/** Brings a campaign up to date with a leg that has ended. */
public final class Arrivals {
    /** The health that the hands give back to every system at an anchorage. */
    public static final int MENDED_AT_ANCHOR = 8;

    /** The morale that the crew gain at an anchorage or a port. */
    private static final int MORALE_OF_A_REST = 10;

    private static final int MORALE_OF_SHORT_WAGES = 15;

    /** The days that a call at a port takes, even with no work done. */
    public static final int DAYS_IN_PORT = 1;

    private Arrivals() {}

    static Campaign after(Campaign before, ShipState ended) {
        Leg leg = requireNonNull(before.leg());
        History history = before.history();
        CampaignShip ship = Carryover.shipAfter(before.ship(), ended);
        Campaign campaign = CampaignBuilder.builder(before)
                .stage(Campaign.Stage.AT_A_STOP)
                .leg(null)
                .offers(List.of())
                .build()
                .with(ship)
                .withHistory(history.withMillis(history.millis() + ended.now())
                        .withUsed(Carryover.usedAfter(history.used(), ended))
                        .withEarned(history.earned()
                                + Math.max(0, ship.credits() - before.ship().credits())));
        if (before.sector().kind() == SectorKind.APPROACH) {
            // A finale that is lost is played again from its start, so its flags are not kept.
            return ended.won() ? won(remembering(campaign, leg, ended), ended) : lost(campaign, leg.way(), ended);
        }
        campaign =
                campaign.withHistory(campaign.history().withFlags(ended.story().flags()));
        if (ended.standing() != ShipState.Standing.COMPLETED) {
            return lost(campaign, leg.way(), ended);
        }
        return calling(travelled(campaign, leg, ended), leg.way());
    }

    private static Campaign travelled(Campaign before, Leg leg, ShipState ended) {
        Way way = leg.way();
        Position from = before.position();
        int late = LegSchedule.of(way).daysLate(ended.progress().distance());
        int byTheStory = Carryover.leadGained(before, ended);
        int planned = before.leadAfter(way);
        // After an attack the pursuer has to pick up its boats, which leaves the two ships level.
        Position to = new Position(
                from.sector(),
                Lists.plus(from.path(), way.to()),
                from.day() + way.days() + late,
                Math.max(0, planned) - late + byTheStory);
        Campaign campaign = before.with(to);
        campaign = campaign.noting(
                JournalEntry.Kind.ARRIVAL,
                "journal.arrived",
                campaign.stop().name(),
                Message.name("lane", way.lane()),
                Math.round(campaign.ship().health(SystemId.HULL)));
        campaign = remembering(campaign, leg, ended);
        if (planned < 0) {
            campaign = campaign.noting(JournalEntry.Kind.SETBACK, "journal.caught");
        }
        if (late != 0) {
            campaign = campaign.noting(
                    late < 0 ? JournalEntry.Kind.GAIN : JournalEntry.Kind.SETBACK,
                    late < 0 ? "journal.early" : "journal.late",
                    Math.round(ended.progress().distance()),
                    LegSchedule.of(way).onTime(),
                    Math.abs(late));
        }
        if (byTheStory != 0) {
            campaign = campaign.noting(
                    byTheStory > 0 ? JournalEntry.Kind.GAIN : JournalEntry.Kind.SETBACK,
                    byTheStory > 0 ? "journal.lead_gained" : "journal.lead_lost",
                    Math.abs(byTheStory));
        }
        return campaign;
    }

    private static Campaign remembering(Campaign before, Leg leg, ShipState ended) {
        Campaign campaign = before;
        for (int index = 0; index < leg.encounters().size(); index++) {
            Leg.Played played = leg.encounters().get(index);
            // The game master can end a leg before one of its encounters has begun.
            boolean begun = played.plan().finale()
                    || ended.now()
                            >= LegScenarios.startOf(index, leg.encounters().size());
            Optional<EncounterPlan.Memory> memory = played.plan().memories().stream()
                    .filter(each -> ended.meetsAll(each.when()))
                    .findFirst();
            if (begun && memory.isPresent()) {
                campaign = campaign.noting(new JournalEntry(
                        before.position().day(),
                        before.history().legs(),
                        JournalEntry.Kind.MEMORY,
                        Message.literal(memory.get().text()),
                        played.plan().thread()));
            }
        }
        return campaign;
    }

    /** Gives the ship what its new stop has for it. */
    private static Campaign calling(Campaign arrived, Way way) {
        StopKind kind = arrived.stop().kind();
        Campaign campaign =
                arrived.withNow(arrived.now().withGoodsAllowance(arrived.now().goodsAllowance() + Benefit.SALES.cap()));
        campaign = payingFor(way, Contracts.settle(campaign, way, kind == StopKind.PORT));
        CampaignShip ship = campaign.ship();
        campaign = switch (kind) {
            case WRECK ->
                campaign.with(ship.withParts(Math.min(ship.parts() + 1, (int) Gauge.PARTS.most())))
                        .noting(JournalEntry.Kind.GAIN, "journal.salvage");
            case ANCHORAGE ->
                campaign.with(rested(mendedAllOver(ship)))
                        .noting(JournalEntry.Kind.GAIN, "journal.anchored", MENDED_AT_ANCHOR);
            case PORT ->
                campaign.with(rested(ship))
                        .with(campaign.position()
                                .delayed(DAYS_IN_PORT)
                                .withSector(campaign.position().sector() + 1)
                                .withPath(List.of(way.to())))
                        .noting(JournalEntry.Kind.GAIN, "journal.shore_leave");
            case UNKNOWN, SIGNAL, OUTPOST -> campaign;
        };
        return campaign.withNow(campaign.now().withDock(DockRules.open(campaign)));
    }

    /** Pays for the leg. A ship that cannot still goes on, with a crew who are not pleased. */
    private static Campaign payingFor(Way way, Campaign campaign) {
        int cost = Prices.ofWay(way);
        CampaignShip ship = campaign.ship();
        return cost <= ship.credits()
                ? campaign.with(ship.paid(-cost)).noting(JournalEntry.Kind.TRADE, "journal.running_costs", cost)
                : campaign.with(ship.paid(-cost).withMorale(Math.max(0, ship.morale() - MORALE_OF_SHORT_WAGES)))
                        .noting(JournalEntry.Kind.SETBACK, "journal.short_wages", cost, MORALE_OF_SHORT_WAGES);
    }

    private static CampaignShip mendedAllOver(CampaignShip before) {
        CampaignShip ship = before;
        for (SystemId system : SystemId.values()) {
            ship = DockRules.mended(ship, system, MENDED_AT_ANCHOR);
        }
        return ship;
    }

    private static CampaignShip rested(CampaignShip ship) {
        return ship.withReserve(Gauge.FULL)
                .withInjuries(List.of())
                .withMorale(Math.min(Gauge.FULL, ship.morale() + MORALE_OF_A_REST));
    }

    private static Campaign won(Campaign campaign, ShipState ended) {
        Stop end = campaign.sector().end();
        Position from = campaign.position();
        return campaign.with(from.withPath(Lists.plus(from.path(), end.id())).withDay(from.day() + 1))
                .withStage(Campaign.Stage.WON)
                .withEnding(toldBy(ended)
                        .orElse(new CampaignEnding(
                                null,
                                Message.of("ending.arrived"),
                                Message.literal(
                                        ended.scenario().script().epilogue().won()))));
    }

    private static Campaign lost(Campaign campaign, Way way, ShipState ended) {
        Message to = campaign.sector().stop(way.to()).name();
        String key = "ending." + Keys.of(ended.standing());
        return campaign.withStage(
                        campaign.difficulty() == WatchDifficulty.HARD ? Campaign.Stage.LOST : Campaign.Stage.WRECKED)
                .withEnding(
                        toldBy(ended).orElse(new CampaignEnding(null, Message.of(key), Message.of(key + ".text", to))))
                .withHistory(campaign.history().withLosses(campaign.history().losses() + 1))
                .noting(JournalEntry.Kind.SETBACK, key + ".text", to);
    }

    private static Optional<CampaignEnding> toldBy(ShipState ended) {
        return ended.ending()
                .map(ending -> new CampaignEnding(
                        ending.id(), Message.literal(ending.title()), Message.literal(ending.text())));
    }
}
