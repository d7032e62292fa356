package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a turn's events into words. */
record EventText(Look look) {
    List<TonedText> tell(BargainView view) {
        List<TonedText> told = new ArrayList<>();
        for (RunEvent event : view.events()) {
            // Report every hit and death, but any other sentence only once a turn.
            boolean counts = event instanceof RunEvent.Hurt || event instanceof RunEvent.Died;
            ofFight(event, view)
                    .or(() -> ofJourney(event, view))
                    .filter(sentence -> counts || !told.contains(sentence))
                    .ifPresent(told::add);
        }
        return told;
    }

    TonedText arrival(BargainView view) {
        return new TonedText(look.text("log.floor." + view.floor().number()), Tone.VIOLET);
    }

    private Optional<TonedText> ofFight(RunEvent event, BargainView view) {
        if (event instanceof RunEvent.Hurt hurt) {
            return hurt.kind() == CreatureKind.PLAYER ? wound(hurt) : blow(hurt);
        } else if (event instanceof RunEvent.Died death && death.kind() != CreatureKind.PLAYER) {
            return say(Tone.GOOD, death.cause() == HarmSource.PIT ? "log.fell" : "log.died", name(death.kind()));
        } else if (event instanceof RunEvent.Attacked attack && missed(attack, view)) {
            return say(Tone.INFO, "log.missed", name(attack.kind()));
        } else if (event instanceof RunEvent.Spotted spotted) {
            return say(Tone.CAUTION, "log.spotted", name(spotted.kind()));
        } else if (event instanceof RunEvent.Woke woke) {
            return say(Tone.CAUTION, "log.woke", name(woke.kind()));
        } else if (event instanceof RunEvent.Summoned summoned) {
            return say(Tone.CAUTION, "log.summoned", name(summoned.kind()));
        } else if (event instanceof RunEvent.BossRose rose) {
            return say(Tone.DANGER, "log.boss", sins(rose.answers()));
        } else if (event instanceof RunEvent.Ended ended) {
            return ended.state() == RunState.VICTORY ? say(Tone.YELLOW, "log.victory") : say(Tone.DANGER, "log.death");
        }
        return Optional.empty();
    }

    private static boolean missed(RunEvent.Attacked attack, BargainView view) {
        return attack.kind() != CreatureKind.PLAYER
                && !attack.cells().isEmpty()
                && !attack.cells().contains(view.hero().at())
                && view.events().stream()
                        .noneMatch(event -> event instanceof RunEvent.Hurt hurt
                                && hurt.kind() == CreatureKind.PLAYER
                                && hurt.cause() == HarmSource.of(attack.kind()));
    }

    private Optional<TonedText> wound(RunEvent.Hurt hurt) {
        return Keys.parse(CreatureKind.class, Keys.of(hurt.cause()))
                .filter(kind -> kind != CreatureKind.PLAYER)
                .map(kind -> say(Tone.DANGER, "log.wounded", name(kind), hurt.amount()))
                .orElseGet(() -> say(Tone.DANGER, "log.wounded." + Keys.of(hurt.cause()), hurt.amount()));
    }

    private Optional<TonedText> blow(RunEvent.Hurt hurt) {
        String own = hurt.opening() ? "log.opening" : "log.hit";
        return say(Tone.TEXT, hurt.cause() == HarmSource.PLAYER ? own : "log.harmed", name(hurt.kind()), hurt.amount());
    }

    private Optional<TonedText> ofJourney(RunEvent event, BargainView view) {
        if (event instanceof RunEvent.FloorEntered) {
            return Optional.of(arrival(view));
        } else if (event instanceof RunEvent.Healed healed && healed.kind() == CreatureKind.PLAYER) {
            return say(Tone.GOOD, "log.healed", healed.amount());
        } else if (event instanceof RunEvent.Collected loot) {
            return say(
                    loot.loot() == Loot.GOLD ? Tone.YELLOW : Tone.GOOD, "log." + Keys.of(loot.loot()), loot.amount());
        } else if (event instanceof RunEvent.Fumbled fumbled) {
            return Optional.of(new TonedText(look.texts().get(fumbled.why()), Tone.CAUTION));
        } else if (event instanceof RunEvent.Levelled levelled) {
            return say(Tone.GOOD, "log.level", levelled.level());
        } else if (event instanceof RunEvent.Signed signed) {
            return say(BargainArt.tone(signed.deal().sin()), "log.signed", name(signed.deal()));
        } else if (event instanceof RunEvent.Declined) {
            return say(Tone.TEXT, "log.declined");
        } else if (event instanceof RunEvent.DealActed acted) {
            return say(
                    BargainArt.tone(acted.deal().sin()),
                    acted.cost() ? "log.deal_cost" : "log.deal_gain",
                    name(acted.deal()));
        } else if (event instanceof RunEvent.CandleWaned waned) {
            return say(Tone.CAUTION, waned.turnsLeft() > 0 ? "log.candle_low" : "log.candle_out", waned.turnsLeft());
        }
        return Optional.empty();
    }

    String sins(List<Sin> sins) {
        return sins.stream().map(sin -> look.texts().get(sin.title())).collect(Collectors.joining(", "));
    }

    private String name(CreatureKind kind) {
        return look.texts().get(kind.title());
    }

    private String name(DealId deal) {
        return look.text("bargain.deal." + deal.id() + ".name");
    }

    private Optional<TonedText> say(Tone tone, String key, Object... args) {
        return Optional.of(new TonedText(look.text(key, args), tone));
    }
}
