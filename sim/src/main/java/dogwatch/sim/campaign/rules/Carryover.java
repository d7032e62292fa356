package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.tasks.RepairTasks;
import java.util.List;
import java.util.stream.Stream;

/** Carries the ship and the story from a campaign into a watch, and back out of it. */
final class Carryover {
    /** The flag by which an encounter reads and changes the ship's lead on the pursuer. */
    private static final String LEAD = "lead";

    private static final String SECTOR = "sector";
    private static final String ROUTINE_CALL = "call~";

    private Carryover() {}

    /** Returns a watch in which nothing happens, with the ship as the campaign has it. */
    static Scenario emptyLeg(Campaign campaign, Lane lane) {
        CampaignShip ship = campaign.ship();
        LegPlan plan = new LegPlan(
                lane,
                ship.credits(),
                ship.morale(),
                Contracts.attentionDrawn(campaign),
                ship.injuries(),
                ship.isolatedCoolant(),
                ship.abandoned(),
                ship.refits(),
                flagsOf(campaign),
                campaign.history().used(),
                campaign.sector().kind() == SectorKind.APPROACH);
        Script script = Script.blank()
                .withLeg(plan)
                .withCourse(CoursePlan.STRAIGHT)
                .withStart(new Script.Start(
                        Gauge.FULL, Math.max(0, ship.reserve() - Contracts.airUsed(campaign)), ship.parts()));
        return new Scenario(
                campaign.name(), "", 1, Posture.GREEN, 0, ship.systems(), List.of(), List.of(), List.of(), script);
    }

    private static List<StoryFlag> flagsOf(Campaign campaign) {
        return StoryState.START
                .withFlags(campaign.history().flags())
                .withFlag(Keys.of(campaign.fit()), 1)
                .withFlag(SECTOR, campaign.position().sector())
                .withFlag(LEAD, campaign.position().lead())
                .flags();
    }

    /** Returns the days that the leg's story has gained on the pursuer. */
    static int leadGained(Campaign before, ShipState ended) {
        return (int) Numbers.clamp(
                Math.rint(ended.story().flag(LEAD) - before.position().lead()), -Sector.MILES, Sector.MILES);
    }

    /** Returns the ship as the watch left it. What was offline is started again, and parts that belong to the stores go back there. */
    static CampaignShip shipAfter(CampaignShip before, ShipState ended) {
        Supplies supplies = ended.supplies();
        return new CampaignShip(
                ended.systems().stream()
                        .map(system -> SystemState.of(system.id(), system.value(), false))
                        .toList(),
                ended.interior().reserve(),
                ended.interior().people().stream()
                        .filter(person -> person.health() < Gauge.FULL)
                        .map(person -> new LegPlan.Injury(person.name(), person.health(), person.down()))
                        .toList(),
                Math.max(0, supplies.parts() - supplies.drawnParts()),
                (int) Math.round(supplies.pay()),
                supplies.morale(),
                Power.COOLANT_UNITS - ended.power().coolantUnits(),
                ended.interior().abandoned(),
                before.refits());
    }

    /** Returns what the next leg should not repeat: every routine call and game so far, and this leg's routine orders and remarks. */
    static List<String> usedAfter(List<String> before, ShipState ended) {
        List<String> all = ended.pacing().used();
        return Stream.concat(
                        before.stream().filter(Carryover::lasts),
                        all.stream()
                                .skip(before.size())
                                .filter(id -> lasts(id) || id.startsWith("order~") || id.startsWith("remark.")))
                .toList();
    }

    private static boolean lasts(String used) {
        return used.startsWith(ROUTINE_CALL) || used.startsWith(RepairTasks.DEALT);
    }
}
