package dogwatch.sim.games.fishing;

import static dogwatch.sim.games.fishing.Trip.FAIRWAY;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.sim.games.fishing.FishingView.State;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FishingGameTest {
    private static final Trip.Plan STILL = (trip, seat) -> {};

    private static Trip alone(long seed) {
        return new Trip(2, FishingWater.KELP_TRENCH, 4, 1, seed);
    }

    private static Trip pair() {
        return new Trip(2, FishingWater.KELP_TRENCH, 4, 2, 1).cast();
    }

    @Test
    void theEdgesOfTheViewHoldAHookIn() {
        for (int way : List.of(-1, 1)) {
            Trip trip = alone(1).cast();
            trip.match.act(Seat.FIRST, new FishingAction.Push(way, way));
            trip.until(() -> trip.match.tick() == Ticks.of(1.2));
            Vec place = trip.angler(0).at().minus(new Vec(0, trip.view().top()));
            assertThat(place.distanceTo(way < 0 ? new Vec(36, 36) : new Vec(1170, 644)))
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aSmallerFishTurnsTheHookRoundAndIsKeptOnPackingUp() {
        Trip trip = alone(1).cast();
        trip.until(0, State.WAITING, Trip.fishBelow(2200));
        Fish caught = requireNonNull(trip.angler(0).fish());
        assertThat(trip.haul()).isEqualTo(ActivityYield.NONE);
        trip.until(Stage.READY, FAIRWAY);
        trip.match.act(Seat.FIRST, new FishingAction.PackUp());
        assertThat(trip.haul().gained()).containsExactly(Goods.of(caught.kind(), 1));
        assertThat(trip.result().outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void aSpratIsKeptButIsNotEnough() {
        Trip trip = alone(1).cast();
        trip.until(0, State.WAITING, Trip.fishBelow(0));
        trip.until(trip.match::over, FAIRWAY);
        assertThat(trip.haul().gained()).containsExactly(Goods.of(Item.SPRAT, 1));
        assertThat(trip.result().outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void aSnagOnTheWayUpLosesTheFish() {
        Trip trip = alone(1).cast();
        trip.until(0, State.RISING, FAIRWAY);
        trip.until(0, State.SNAGGED, Trip.rockBelow(0));
        trip.until(trip.match::over);
        assertThat(trip.haul().gained()).isEmpty();
        assertThat(requireNonNull(trip.result().nearMiss()).key()).isEqualTo("fishing.near.got_away");
    }

    @Test
    @Tag("slow")
    void oneSnagInFourTakesTheHookAndTheLastHookEndsTheTrip() {
        int snags = 0;
        int lost = 0;
        for (int seed = 0; seed < 400; seed++) {
            Trip trip = new Trip(5, FishingWater.ICE_ABYSS, 1, 1, seed).cast();
            trip.until(() -> trip.angler(0).state() != State.SEEKING, Trip.rockBelow(0));
            if (trip.angler(0).state() == State.SNAGGED) {
                trip.until(Stage.READY);
                snags++;
                lost += Goods.count(trip.haul().used(), Item.HOOK);
                assertThat(trip.match.over()).isEqualTo(!trip.haul().used().isEmpty());
            }
        }
        assertThat(snags).isGreaterThan(350);
        assertThat((double) lost / snags).isBetween(0.2, 0.3);
    }

    @Test
    void theFirstToCatchWaitsUntilTheOtherComesBackPast() {
        Trip trip = pair();
        trip.until(0, State.WAITING, Trip.fishBelow(1200), FAIRWAY);
        Vec where = trip.angler(0).at();
        trip.until(1, State.WAITING, STILL, Trip.fishBelow(where.y() + 500));
        trip.until(() -> trip.angler(0).state() != State.WAITING, STILL, FAIRWAY);
        assertThat(trip.angler(0).state()).isEqualTo(State.RISING);
        assertThat(trip.angler(0).at()).isEqualTo(where);
        assertThat(trip.angler(1).at().y()).isBetween(where.y() - 10, where.y());
        trip.until(Stage.READY, FAIRWAY, FAIRWAY);
        assertThat(trip.view().landed()).hasSize(2);
    }

    @Test
    void theViewGoesBackForACatchWhenTheOtherSnags() {
        Trip trip = pair();
        trip.until(0, State.WAITING, Trip.fishBelow(600), FAIRWAY);
        trip.until(1, State.SNAGGED, STILL, Trip.rockBelow(2000));
        trip.until(0, State.RISING);
        assertThat(trip.angler(0).at().y() - trip.view().top()).isBetween(400.0, 500.0);
    }

    @Test
    void nobodyWaitsOverTwentySecondsAndOnlyAHookThatArrivesHasABigFish() {
        Trip trip = pair();
        trip.until(0, State.WAITING, Trip.fishBelow(600), FAIRWAY);
        int bite = trip.match.tick();
        trip.until(0, State.LANDED, STILL, (same, seat) -> {
            assertThat(trip.view().fish()).filteredOn(Fish::big).hasSizeLessThan(2);
            FAIRWAY.steer(trip, seat);
        });
        assertThat(trip.match.tick() - bite).isEqualTo(Ticks.of(20));
        trip.until(1, State.RISING, STILL, FAIRWAY);
        assertThat(trip.view().fish()).filteredOn(Fish::big).isEmpty();
    }

    @Test
    void theBigFishDoesNotWaitForEver() {
        Trip trip = alone(1).cast();
        trip.until(Stage.BOTTOM, FAIRWAY);
        trip.until(0, State.EMPTY);
        trip.until(0, State.DRY);
        assertThat(trip.haul()).isEqualTo(ActivityYield.NONE);
    }

    @Test
    void twoAnglersWithOneHookFishWithOne() {
        assertThat(new Trip(1, FishingWater.REED_LAKE, 1, 2, 1).cast().view().anglers())
                .extracting(FishingView.Angler::state)
                .containsExactly(State.SEEKING, State.NO_HOOK);
    }

    @Test
    void aCrewmateNeverCastsSoAnIdleTripFailsWithNothingUsed() {
        Match<FishingOptions, FishingAction, FishingView> match = Match.start(
                Trip.GAME,
                Party.WITH_CREWMATE.seat(Trip.GAME, Setup.practice(Trip.GAME, 1, List.of(), 1, Player.HUMAN)));
        assertThat(match.runToEnd().result().reason().key()).isEqualTo("fishing.reason.nothing.nobody_cast");
        assertThat(Trip.GAME.yieldOf(match.view(Seat.FIRST))).isEqualTo(ActivityYield.NONE);
    }

    @Test
    void aKitWithNoHooksIsRefused() {
        assertThatThrownBy(() -> Trip.GAME.options(1, new ActivityInput.Fishing(List.of(), FishingWater.REED_LAKE)))
                .hasMessageContaining("hooks must be");
    }
}
