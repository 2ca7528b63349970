package sailpoint.object;

import java.util.List;
import java.util.Map;
import sailpoint.tools.GeneralException;

/** Runs rules and scripts with the given variables. */
public interface RuleRunner {
    /** Runs a rule and returns its value. */
    Object runRule(Rule rule, Map<String, Object> params) throws GeneralException;

    /** Runs a rule and returns its value. */
    Object runRule(Rule rule, Map<String, Object> params, List<Rule> libraries) throws GeneralException;

    Object runScript(Script script, Map<String, Object> params) throws GeneralException;
    Object runScript(Script script, Map<String, Object> params, List<Rule> libraries) throws GeneralException;
}
