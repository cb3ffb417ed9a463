package sbm.cli.frame;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.core.InvalidInputException;
import sbm.core.io.ModelFile;
import sbm.core.io.ModelFiles;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedModel;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/** MODEL in its four spellings, with {@code -n} and {@code --membership}, as a mixin. */
public final class ModelOptions {
    @Option(
            names = {"-n", "--nodes"},
            paramLabel = "N",
            order = -20,
            description = "Number of nodes, such as 512 or 1e6.")
    private @Nullable Integer nodes;

    @Option(names = "--c", paramLabel = "C", order = -19, description = "Erdos-Renyi model of mean degree C.")
    private @Nullable Double c;

    @Option(
            names = "--c-intra",
            paramLabel = "X",
            order = -18,
            description = "Planted partition: an edge inside a block has probability X/N,")
    private @Nullable Double intra;

    @Option(names = "--c-inter", paramLabel = "Y", order = -17, description = "one between blocks Y/N,")
    private @Nullable Double inter;

    @Option(names = "--blocks", paramLabel = "B", order = -16, description = "and there are B blocks (default: 2).")
    private @Nullable Integer blocks;

    @Option(names = "--d", paramLabel = "D", order = -15, description = "Two blocks, both of mean degree D,")
    private @Nullable Double d;

    @Option(
            names = "--lambda",
            paramLabel = "L",
            order = -14,
            description = "with second eigenvalue L (negative: disassortative)")
    private @Nullable Double lambda;

    @Option(names = "--r", paramLabel = "R", order = -13, description = "and sizes in the ratio R (default: 1).")
    private @Nullable Double r;

    @Option(
            names = "--model",
            paramLabel = "FILE",
            order = -12,
            description = "Any model, as JSON with fractions and connectivity; 'sbm fit' writes one.")
    private @Nullable Path file;

    @Option(
            names = "--membership",
            paramLabel = "KIND",
            order = -11,
            description = "fixed (default): block sizes are fixed; random: each node draws its block.")
    private Membership membership = Membership.FIXED;

    private record Choice(
            BlockModel model,
            @Nullable Integer nodes,
            @Nullable DegreeCorrectedModel corrected) {}

    private @Nullable Choice choice;

    /** The model, which needs no number of nodes. */
    public BlockModel model() throws IOException {
        return choice().model();
    }

    /** Whether there is a number of nodes, from {@code -n} or from the model file. */
    public boolean hasNodes() throws IOException {
        return choice().nodes() != null;
    }

    /** The model on its nodes. It is refused if there is no number of nodes. */
    public Ensemble ensemble() throws IOException {
        return new Ensemble(model(), given(choice().nodes(), "give the number of nodes with -n"), membership);
    }

    /** Whether the blocks' sizes are fixed or drawn. */
    public Membership membership() {
        return membership;
    }

    /** Whether the model file is a degree-corrected fit, whose degrees the plain block model does not reproduce. */
    public boolean degreeCorrected() throws IOException {
        return choice().corrected() != null;
    }

    /** Each node's block and degree, if the model file is a degree-corrected fit. */
    public @Nullable DegreeCorrectedModel degreeCorrectedModel() throws IOException {
        return choice().corrected();
    }

    /** The model as it was typed, such as "N = 512, c_intra = 3.9, c_inter = 0.1, fixed membership". */
    public String title() throws IOException {
        List<String> parts = parameters(" = ");
        if (hasNodes()) {
            parts.add(0, "N = " + choice().nodes());
        }
        return String.join(", ", parts) + ", " + Json.plain(membership) + " membership";
    }

    /** A label for {@link Run#of}, such as "n512-c2". */
    public String name() throws IOException {
        return (hasNodes() ? "n" + choice().nodes() + "-" : "")
                + String.join("-", parameters(""))
                + (membership == Membership.FIXED ? "" : "-random");
    }

    /** The keys nodes, membership, fractions and connectivity, for {@link Run#with} and {@link Report#add}. */
    public Report describe() throws IOException {
        return new Report()
                .put("nodes", choice().nodes())
                .put("membership", membership)
                .put("fractions", model().fractions())
                .put("connectivity", model().connectivity());
    }

    private List<String> parameters(String equals) {
        List<String> parts = new ArrayList<>();
        String[] names = {"c", "c_intra", "c_inter", "blocks", "d", "lambda", "r"};
        @Nullable Number[] values = {c, intra, inter, blocks, d, lambda, r};
        for (int i = 0; i < names.length; i++) {
            Number value = values[i];
            if (value != null) {
                parts.add(names[i] + equals + Report.format(value.doubleValue()));
            }
        }
        if (file != null) {
            parts.add(String.valueOf(file.getFileName()));
        }
        return parts;
    }

    private Choice choice() throws IOException {
        if (choice == null) {
            requireOneSpelling();
            choice = file == null ? new Choice(typedModel(), nodes, null) : read(file);
        }
        return choice;
    }

    private Choice read(Path path) throws IOException {
        ModelFile content = ModelFiles.read(path);
        return new Choice(content.model(), nodes == null ? content.nodes() : nodes, content.degreeCorrected());
    }

    private void requireOneSpelling() {
        List<String> kinds = new ArrayList<>();
        if (c != null) {
            kinds.add("--c");
        }
        if (intra != null || inter != null || blocks != null) {
            kinds.add(intra != null ? "--c-intra" : inter != null ? "--c-inter" : "--blocks");
        }
        if (d != null || lambda != null || r != null) {
            kinds.add(d != null ? "--d" : lambda != null ? "--lambda" : "--r");
        }
        if (file != null) {
            kinds.add("--model");
        }
        require(
                kinds.size() == 1,
                "%s; allowed: one of --c C | --c-intra X --c-inter Y [--blocks B] | --d D --lambda L [--r R] | --model FILE",
                kinds.isEmpty()
                        ? "no model is given"
                        : String.join(" and ", kinds) + " belong to different kinds of model");
    }

    private BlockModel typedModel() {
        if (c != null) {
            return BlockModel.erdosRenyi(c);
        }
        if (d != null || lambda != null || r != null) {
            String needs = "two blocks of equal mean degree need both --d and --lambda";
            return BlockModel.equalDegrees(given(d, needs), given(lambda, needs), Objects.requireNonNullElse(r, 1.0));
        }
        String needs = "a planted partition needs both --c-intra and --c-inter";
        return BlockModel.plantedPartition(
                Objects.requireNonNullElse(blocks, 2), given(intra, needs), given(inter, needs));
    }

    private static <T> T given(@Nullable T value, String otherwise) {
        if (value == null) {
            throw new InvalidInputException(otherwise);
        }
        return value;
    }
}
