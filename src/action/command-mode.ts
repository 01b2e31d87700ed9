import { runSession } from '../lifecycle/session.js';
import { announcePlan } from '../plan/dry-run.js';
import { makePlan } from '../plan/make-plan.js';
import { runMainStep } from './main-step.js';
import type { RunnerReporter } from './runner.js';

export function commandMode(): Promise<never> {
  return runMainStep(async (request, reporter, undo) => {
    const plan = await makePlan(request);
    announcePlan(plan, reporter);
    if (plan.dry) return 0;
    const { outcome, faults, home, captured, outputs } = await runSession(plan, reporter, undo, 'runner');
    reporter.maskExportedSecrets();
    for (const fault of faults) reporter.report('error', fault);
    mendWrapperOutputs(reporter);
    await reporter.setDeclaredOutputs(outputs);
    reporter.setOutput('exit-code', String(outcome.code));
    reporter.setOutput('home', home);
    if (captured) reporter.setOutput('stdout', captured.text());
    if (captured?.truncated)
      reporter.report('notice', 'The "stdout" output was cut to fit. The log has all of it.');
    reporter.summarise('Credentials for one command', plan.entries);
    return faults.length > 0 ? 1 : 0;
  });
}

/** The wrappers of setup-terraform and setup-opentofu copy all that the tool printed into the step's outputs. */
function mendWrapperOutputs(reporter: RunnerReporter): void {
  const outputs = reporter.redactOutputs(['stdout', 'stderr']);
  const isWrapped = outputs.some(([name]) => name === 'stderr');
  if (!isWrapped || !outputs.some(([name, value]) => name === 'exitcode' && value === '2')) return;
  reporter.report(
    'warning',
    'Terraform exited with code 2, but the wrapper that setup-terraform installs turns that into 0, so the script, "ok-codes" and the "exit-code" output did not see it.\n' +
      '  Give that action "terraform_wrapper: false", or setup-opentofu "tofu_wrapper: false".',
  );
}
