package dogwatch.sim.games.farming;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.farming.FarmingView.Event;
import dogwatch.sim.games.farming.FarmingView.Farmer;
import dogwatch.sim.games.farming.FarmingView.Happening;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One season, from the choice of seed to the last pick. */
final class FarmingPlay implements Play<FarmingAction, FarmingView> {
    /** The offset from a plot's centre at which an errand ends, so that the farmer stands beside the plant. */
    private static final Vec BESIDE = new Vec(-0.3, 0.15);

    /** An errand with the hoe ends early at any pest in reach that is within this distance of its destination. */
    private static final double QUARRY_DRIFT = 1.3;

    private final FarmingOptions options;
    private final RecentEvents<Event> news = new RecentEvents<>();
    private final List<FarmerState> hands = new ArrayList<>();
    private final Field field;
    private final PestSwarm swarm;
    private final HarvestTotals harvestTotals;
    private final FarmingGrader grader;
    private final int target;
    private boolean choosing = true;
    private int ticksLeft;
    private @Nullable Result result;

    FarmingPlay(FarmingOptions options, int farmers, Rng rng) {
        Numbers.require("farmers", farmers, 1, FarmingGame.MOST_FARMERS);
        this.options = options;
        field = new Field(options.care(), news);
        swarm = new PestSwarm(options.pests(), farmers, rng.split("varmints"), news);
        harvestTotals = new HarvestTotals(options, news);
        grader = new FarmingGrader(options, farmers);
        target = grader.target();
        ticksLeft = Ticks.of(options.choosingSeconds());
        List<Goods> kit = options.kit();
        for (int seat = 0; seat < farmers; seat++) {
            Item seed = kit.isEmpty()
                    ? Item.POTATO_SEED
                    : kit.get(seat % kit.size()).item();
            hands.add(new FarmerState(options.work(), seat, seed));
        }
    }

    @Override
    @Exhaustive(value = FarmingAction.class, otherwise = FarmingAction.Use.class)
    public Verdict act(Seat seat, FarmingAction action) {
        FarmerState hand = hands.get(seat.index());
        if (action instanceof FarmingAction.Browse browse) {
            return consider(hand, browse.seed(), false);
        } else if (action instanceof FarmingAction.Choose choose) {
            return consider(hand, choose.seed(), true);
        } else if (choosing) {
            return Verdict.refuse("farming.refused.choose_first");
        } else if (action instanceof FarmingAction.Steer steer) {
            return steer(hand, steer);
        } else if (action instanceof FarmingAction.Errand errand) {
            return send(hand, new Vec(errand.x(), errand.y()));
        } else if (action instanceof FarmingAction.NextSeed) {
            return nextSeed(hand);
        } else if (hand.seen().busy() > 0) {
            return Verdict.refuse("farming.refused.busy");
        }
        return use(hand).map(balk -> Verdict.refuse(balk.key())).orElseGet(Verdict::accept);
    }

    private Verdict consider(FarmerState hand, Item seed, boolean settled) {
        if (!choosing) {
            return Verdict.refuse("farming.refused.chosen");
        }
        if (Goods.count(harvestTotals.seeds(), seed) == 0) {
            return Verdict.refuse("farming.refused.none_brought");
        }
        hand.consider(seed, settled);
        if (hands.stream().allMatch(each -> each.seen().chosen())) {
            begin();
        }
        return Verdict.accept();
    }

    private void begin() {
        choosing = false;
        ticksLeft = Ticks.of(options.seasonSeconds());
        news.add(Event.of(Happening.BEGAN, hands.get(0).seen().at()));
    }

    private static Verdict steer(FarmerState hand, FarmingAction.Steer steer) {
        if (!Numbers.inRange(steer.across(), -1, 1) || !Numbers.inRange(steer.down(), -1, 1)) {
            return Verdict.refuse("farming.refused.no_such_way");
        }
        hand.steer(new Vec(steer.across(), steer.down()));
        return Verdict.accept();
    }

    private static Verdict send(FarmerState hand, Vec place) {
        if (!Numbers.inRange(place.x(), 0, GardenLayout.WIDTH) || !Numbers.inRange(place.y(), 0, GardenLayout.HEIGHT)) {
            return Verdict.refuse("farming.refused.no_such_way");
        }
        OptionalInt plot = GardenLayout.plotAt(place);
        boolean tending = plot.isPresent() && hand.seen().tool() != Tool.HOE;
        hand.send(tending ? GardenLayout.centreOf(plot.getAsInt()).plus(BESIDE) : GardenLayout.walkable(place));
        return Verdict.accept();
    }

    private Verdict nextSeed(FarmerState hand) {
        Farmer farmer = hand.seen();
        if (GardenLayout.rackAt(farmer.at()).isEmpty()) {
            return Verdict.refuse("farming.refused.not_at_shed");
        }
        Optional<Item> next = harvestTotals.kindAfter(farmer.seed());
        if (next.isEmpty()) {
            return Verdict.refuse("farming.refused.no_other_seed");
        }
        hand.consider(next.get(), true);
        news.add(Event.of(
                Happening.RESEEDED, farmer.at(), Goods.of(next.get(), Goods.count(harvestTotals.seeds(), next.get()))));
        return Verdict.accept();
    }

    /** Does the job where the farmer stands, or returns why it cannot be done. */
    private Optional<ToolRefusal> use(FarmerState hand) {
        Farmer farmer = hand.seen();
        OptionalInt plot = GardenLayout.plotAt(farmer.at());
        Optional<ToolRefusal> balk = ToolRefusal.of(
                farmer,
                plot.isPresent() ? field.livingIn(plot.getAsInt()) : null,
                Goods.count(harvestTotals.seeds(), farmer.seed()));
        if (balk.isPresent()) {
            return balk;
        }
        Optional<Tool> rack = GardenLayout.rackAt(farmer.at());
        if (rack.isPresent()) {
            hand.take(rack.get());
            news.add(Event.of(Happening.SWAPPED, farmer.at()));
        } else if (farmer.tool() == Tool.HOE) {
            swing(hand, farmer.at());
        } else {
            tend(hand, plot.orElseThrow());
        }
        return Optional.empty();
    }

    private void swing(FarmerState hand, Vec from) {
        double reach = options.work().hoeReach();
        swarm.inReach(reach, from).stream().findFirst().ifPresent(varmint -> hand.face(varmint.at()));
        hand.useTool();
        news.add(Event.of(Happening.SWUNG, from));
        swarm.hack(reach, from);
    }

    private void tend(FarmerState hand, int plot) {
        Farmer farmer = hand.seen();
        Vec centre = GardenLayout.centreOf(plot);
        hand.face(centre);
        hand.useTool();
        if (farmer.tool() == Tool.BUCKET) {
            harvestTotals.takeSeed(farmer.seed());
            field.sow(plot, options.cropOf(farmer.seed()));
            news.add(Event.of(Happening.SOWED, centre));
        } else if (farmer.tool() == Tool.CAN) {
            field.water(plot);
            news.add(Event.of(Happening.WATERED, centre));
        } else {
            harvestTotals.bringIn(field.pull(plot));
        }
    }

    @Override
    public void tick() {
        ticksLeft--;
        if (choosing) {
            waitForChoices();
            return;
        }
        List<Vec> places = new ArrayList<>(hands.size());
        for (FarmerState hand : hands) {
            move(hand);
            places.add(hand.seen().at());
        }
        field.tick();
        swarm.tick(field, places);
        if (ticksLeft == 0 || (harvestTotals.seeds().isEmpty() && field.bare())) {
            result = graded();
        }
    }

    private void waitForChoices() {
        if (harvestTotals.seeds().isEmpty()) {
            result = Result.graded(Outcome.FAILURE, 0, Message.of("farming.reason.no_seeds"));
        } else if (ticksLeft == 0 && hands.stream().anyMatch(hand -> hand.seen().chosen())) {
            begin();
        } else if (ticksLeft == 0) {
            result = graded();
        }
    }

    private void move(FarmerState hand) {
        hand.tick();
        if (hand.fillCan()) {
            news.add(Event.of(Happening.FILLED, hand.seen().at()));
        }
        Farmer farmer = hand.seen();
        if (farmer.busy() == 0 && arrived(farmer)) {
            hand.dropErrand();
            // An errand to bare floor is just a walk, so it is not reported as a refusal.
            use(hand)
                    .filter(balk -> balk != ToolRefusal.NO_PLOT && balk != ToolRefusal.IN_HAND)
                    .ifPresent(balk -> news.add(new Event(Happening.BALKED, farmer.at(), null, balk)));
        }
    }

    private boolean arrived(Farmer farmer) {
        Vec errand = farmer.errand();
        if (errand == null) {
            return false;
        }
        return errand.equals(farmer.at())
                || (farmer.tool() == Tool.HOE
                        && swarm.inReach(options.work().hoeReach(), farmer.at()).stream()
                                .anyMatch(varmint -> varmint.at().distanceTo(errand) <= QUARRY_DRIFT));
    }

    private Result graded() {
        return choosing
                ? Result.graded(Outcome.FAILURE, 0, Message.of("farming.reason.no_choice"))
                : grader.grade(
                        harvestTotals.tally(target, field, swarm),
                        field.living().size());
    }

    @Override
    public FarmingView view(Seat seat) {
        List<Farmer> farmers = new ArrayList<>(hands.size());
        hands.forEach(hand -> farmers.add(hand.seen()));
        return new FarmingView(
                options,
                seat.index(),
                choosing,
                ticksLeft,
                harvestTotals.seeds(),
                Collections.unmodifiableList(farmers),
                field.plants(),
                swarm.seen(),
                harvestTotals.tally(target, field, swarm),
                news.recent());
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : graded();
    }

    @Override
    public void digest(Digest out) {
        out.add(choosing).add(ticksLeft);
        hands.forEach(hand -> hand.digest(out));
        field.digest(out);
        swarm.digest(out);
        harvestTotals.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        swarm.redeal(rng);
        return true;
    }
}
