package dogwatch.sim.games.cooking;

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
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.cooking.CookingView.Finished;
import dogwatch.sim.games.cooking.CookingView.Stage;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One meal, from the choice of ingredients to the plate. */
final class CookingPlay implements Play<CookingAction, CookingView> {
    private final CookingOptions options;
    private final FryingRules frying;
    private Stage stage = Stage.CHOOSING;
    private List<Portion> chosen = List.of();
    private int tick;
    private @Nullable Meal meal;
    private @Nullable Result result;

    CookingPlay(CookingOptions options, Rng rng) {
        this.options = options;
        frying = new FryingRules(options, rng.split("stove"));
    }

    @Override
    @Exhaustive(value = CookingAction.class, otherwise = CookingAction.Begin.class)
    public Verdict act(Seat seat, CookingAction action) {
        if (action instanceof CookingAction.MovePan move) {
            return movePan(move.x());
        } else if (stage != Stage.CHOOSING) {
            return Verdict.refuse("cooking.refused.lit");
        } else if (action instanceof CookingAction.Add add) {
            return add(new Portion(add.item(), add.rotten()));
        } else if (action instanceof CookingAction.PutBack back) {
            return putBack(back.place());
        } else if (action instanceof CookingAction.Follow follow) {
            return follow(follow.recipe());
        }
        return begin();
    }

    private Verdict movePan(double x) {
        if (stage != Stage.FRYING) {
            return Verdict.refuse("cooking.refused.not_lit");
        }
        if (!Numbers.inRange(x, 0, StoveLayout.WIDTH)) {
            return Verdict.refuse("cooking.refused.out_of_galley");
        }
        frying.movePan(x);
        return Verdict.accept();
    }

    private Verdict add(Portion portion) {
        int taken = Collections.frequency(chosen, portion);
        if (options.kit().stream().noneMatch(goods -> Portion.of(goods).equals(portion) && goods.count() > taken)) {
            return Verdict.refuse("cooking.refused.none_left");
        }
        if (chosen.size() == CookingOptions.MOST_PORTIONS) {
            return Verdict.refuse("cooking.refused.board_full");
        }
        return choose(Stream.concat(chosen.stream(), Stream.of(portion)).toList());
    }

    private Verdict putBack(int place) {
        if (place < 0 || place >= chosen.size()) {
            return Verdict.refuse("cooking.refused.nothing_there");
        }
        List<Portion> fewer = new ArrayList<>(chosen);
        fewer.remove(place);
        return choose(fewer);
    }

    private Verdict follow(Recipe recipe) {
        if (recipe == Recipe.STEW) {
            return Verdict.refuse("cooking.refused.stew");
        }
        if (!options.known().contains(recipe)) {
            return Verdict.refuse("cooking.refused.unknown");
        }
        return new Pantry(options)
                .layOut(recipe)
                .map(this::choose)
                .orElseGet(() -> Verdict.refuse("cooking.refused.lacking"));
    }

    private Verdict choose(List<Portion> portions) {
        chosen = List.copyOf(portions);
        return Verdict.accept();
    }

    private Verdict begin() {
        if (chosen.isEmpty()) {
            return Verdict.refuse("cooking.refused.nothing_chosen");
        }
        stage = Stage.FRYING;
        frying.load(chosen);
        return Verdict.accept();
    }

    @Override
    public void tick() {
        tick++;
        if (stage == Stage.CHOOSING) {
            result = options.kit().isEmpty() || ticksToChoose() == 0 ? judged() : null;
            return;
        }
        int before = frying.finished().size();
        frying.tick();
        if (frying.finished().size() > before) {
            List<CookingView.Piece> served = frying.finished().stream()
                    .filter(Finished::served)
                    .map(Finished::piece)
                    .toList();
            meal = served.isEmpty() ? null : new MealBuilder(served, chosen.size(), options.timing()).meal();
        }
        if (frying.over()) {
            stage = Stage.DONE;
            result = judged();
        }
    }

    private int ticksToChoose() {
        return Ticks.of(options.choosingSeconds()) - tick;
    }

    private Result judged() {
        if (stage == Stage.CHOOSING) {
            return Result.graded(
                    Outcome.FAILURE,
                    0,
                    Message.of(options.kit().isEmpty() ? "cooking.reason.no_food" : "cooking.reason.never_lit"));
        }
        return new CookingGrader(options).judge(chosen, frying.finished(), meal);
    }

    @Override
    public CookingView view(Seat seat) {
        return frying.seen(stage, tick, ticksToChoose(), chosen, meal);
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : judged();
    }

    @Override
    public void digest(Digest out) {
        out.add(stage).add(tick);
        chosen.forEach(portion -> portion.digest(out));
        frying.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        frying.redeal(rng);
        return true;
    }
}
