package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Cause;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.Event;
import dogwatch.sim.games.bargain.model.Kind;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a turn's events into words. */
record Narrator(Look look) {
    List<Sentence> tell(BargainView view) {
        List<Sentence> told = new ArrayList<>();
        for (Event event : view.events()) {
            // Every blow and death counts; anything else is said once a turn.
            boolean counts = event instanceof Event.Hurt || event instanceof Event.Died;
            ofFight(event, view)
                    .or(() -> ofJourney(event, view))
                    .filter(sentence -> counts || !told.contains(sentence))
                    .ifPresent(told::add);
        }
        return told;
    }

    Sentence arrival(BargainView view) {
        return new Sentence(look.text("log.floor." + view.floor().number()), Tone.VIOLET);
    }

    private Optional<Sentence> ofFight(Event event, BargainView view) {
        if (event instanceof Event.Hurt hurt) {
            return hurt.kind() == Kind.PLAYER ? wound(hurt) : blow(hurt);
        } else if (event instanceof Event.Died death && death.kind() != Kind.PLAYER) {
            return say(Tone.GOOD, death.cause() == Cause.PIT ? "log.fell" : "log.died", name(death.kind()));
        } else if (event instanceof Event.Attacked attack && missed(attack, view)) {
            return say(Tone.INFO, "log.missed", name(attack.kind()));
        } else if (event instanceof Event.Spotted spotted) {
            return say(Tone.CAUTION, "log.spotted", name(spotted.kind()));
        } else if (event instanceof Event.Woke woke) {
            return say(Tone.CAUTION, "log.woke", name(woke.kind()));
        } else if (event instanceof Event.Summoned summoned) {
            return say(Tone.CAUTION, "log.summoned", name(summoned.kind()));
        } else if (event instanceof Event.BossRose rose) {
            return say(Tone.DANGER, "log.boss", sins(rose.answers()));
        } else if (event instanceof Event.Ended ended) {
            return ended.state() == RunState.VICTORY ? say(Tone.YELLOW, "log.victory") : say(Tone.DANGER, "log.death");
        }
        return Optional.empty();
    }

    private static boolean missed(Event.Attacked attack, BargainView view) {
        return attack.kind() != Kind.PLAYER
                && !attack.cells().isEmpty()
                && !attack.cells().contains(view.hero().at())
                && view.events().stream()
                        .noneMatch(event -> event instanceof Event.Hurt hurt
                                && hurt.kind() == Kind.PLAYER
                                && hurt.cause() == Cause.of(attack.kind()));
    }

    private Optional<Sentence> wound(Event.Hurt hurt) {
        return Keys.parse(Kind.class, Keys.of(hurt.cause()))
                .filter(kind -> kind != Kind.PLAYER)
                .map(kind -> say(Tone.DANGER, "log.wounded", name(kind), hurt.amount()))
                .orElseGet(() -> say(Tone.DANGER, "log.wounded." + Keys.of(hurt.cause()), hurt.amount()));
    }

    private Optional<Sentence> blow(Event.Hurt hurt) {
        String own = hurt.opening() ? "log.opening" : "log.hit";
        return say(Tone.TEXT, hurt.cause() == Cause.PLAYER ? own : "log.harmed", name(hurt.kind()), hurt.amount());
    }

    private Optional<Sentence> ofJourney(Event event, BargainView view) {
        if (event instanceof Event.FloorEntered) {
            return Optional.of(arrival(view));
        } else if (event instanceof Event.Healed healed && healed.kind() == Kind.PLAYER) {
            return say(Tone.GOOD, "log.healed", healed.amount());
        } else if (event instanceof Event.Collected loot) {
            return say(
                    loot.loot() == Loot.GOLD ? Tone.YELLOW : Tone.GOOD, "log." + Keys.of(loot.loot()), loot.amount());
        } else if (event instanceof Event.Fumbled fumbled) {
            return Optional.of(new Sentence(look.texts().get(fumbled.why()), Tone.CAUTION));
        } else if (event instanceof Event.Levelled levelled) {
            return say(Tone.GOOD, "log.level", levelled.level());
        } else if (event instanceof Event.Signed signed) {
            return say(BargainArt.tone(signed.deal().sin()), "log.signed", name(signed.deal()));
        } else if (event instanceof Event.Declined) {
            return say(Tone.TEXT, "log.declined");
        } else if (event instanceof Event.DealActed acted) {
            return say(
                    BargainArt.tone(acted.deal().sin()),
                    acted.cost() ? "log.deal_cost" : "log.deal_gain",
                    name(acted.deal()));
        } else if (event instanceof Event.CandleWaned waned) {
            return say(Tone.CAUTION, waned.turnsLeft() > 0 ? "log.candle_low" : "log.candle_out", waned.turnsLeft());
        }
        return Optional.empty();
    }

    String sins(List<Sin> sins) {
        return sins.stream().map(sin -> look.texts().get(sin.title())).collect(Collectors.joining(", "));
    }

    private String name(Kind kind) {
        return look.texts().get(kind.title());
    }

    private String name(DealId deal) {
        return look.text("bargain.deal." + deal.id() + ".name");
    }

    private Optional<Sentence> say(Tone tone, String key, Object... args) {
        return Optional.of(new Sentence(look.text(key, args), tone));
    }
}
