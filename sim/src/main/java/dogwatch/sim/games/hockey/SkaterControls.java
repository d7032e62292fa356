package dogwatch.sim.games.hockey;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The controls that each of the four skaters is holding, and the bots for the team-mates whom no seat plays. */
final class SkaterControls {
    private final HockeyOptions options;
    private final List<HockeyAction.Drive> drives =
            new ArrayList<>(Collections.nCopies(TwoASide.PLACES, HockeyAction.Drive.COAST));
    private final List<SkaterSteering> mates;
    private final int[] quietTicks = new int[2];

    SkaterControls(HockeyOptions options, TwoASide seating, Rng rng) {
        this.options = options;
        mates = IntStream.range(0, TwoASide.PLACES)
                .filter(place -> !seating.seated(place))
                .mapToObj(
                        place -> new SkaterSteering(Skill.NOVICE.profile(), options, place, rng.split("mate " + place)))
                .toList();
    }

    List<HockeyAction.Drive> drives() {
        return drives;
    }

    Verdict drive(int place, HockeyAction.Drive drive) {
        if (!Numbers.inRange(drive.thrust(), -1, 1) || !Numbers.inRange(drive.turn(), -1, 1)) {
            return Verdict.refuse("hockey.refused.no_such_choice");
        }
        drives.set(place, drive);
        return Verdict.accept();
    }

    /** Makes a skater lunge or spin, if they are ready. */
    static Verdict dash(int place, HockeyAction action, LivePlay livePlay, MatchStats book) {
        SkaterMotion skater = livePlay.ice().skaters().get(place);
        if (!skater.ready()) {
            return Verdict.refuse("hockey.refused.winded");
        }
        boolean lunge = action instanceof HockeyAction.Lunge;
        livePlay.set(place, lunge ? skater.lunging() : skater.spinning());
        book.note(lunge ? HockeyView.What.LUNGE : HockeyView.What.SPIN, place, skater.at());
        return Verdict.accept();
    }

    void standBy(HockeyView.Ice ice) {
        for (SkaterSteering mate : mates) {
            mate.standBy(ice);
            drives.set(mate.place(), HockeyAction.Drive.COAST);
        }
    }

    /** Moves the team-mates whom no seat plays. Call it once for each tick of play. */
    void playMates(LivePlay livePlay, MatchStats book) {
        quietTicks[TwoASide.HOME]++;
        quietTicks[TwoASide.AWAY]++;
        HockeyView.Ice ice = livePlay.ice();
        for (SkaterSteering mate : mates) {
            for (HockeyAction action : mate.skate(ice, SkaterTactics.Job.COVER)) {
                if (action instanceof HockeyAction.Drive drive) {
                    drives.set(mate.place(), drive);
                } else {
                    dash(mate.place(), action, livePlay, book);
                }
            }
        }
    }

    void heardFrom(int side) {
        quietTicks[side] = 0;
    }

    /** Returns a side whose seats have sent no action for too long, if there is one. */
    OptionalInt absentSide() {
        for (int side = 0; side < quietTicks.length; side++) {
            if (quietTicks[side] >= Ticks.of(options.clock().absentSeconds())) {
                return OptionalInt.of(side);
            }
        }
        return OptionalInt.empty();
    }

    void digest(Digest out) {
        drives.forEach(drive -> out.add(drive.thrust()).add(drive.turn()));
        mates.forEach(mate -> mate.digest(out));
        out.add(quietTicks[TwoASide.HOME]).add(quietTicks[TwoASide.AWAY]);
    }
}
