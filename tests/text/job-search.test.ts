import fc from 'fast-check';
import { expect, test } from 'vitest';
import { suiteReference } from '../../src/catalog/reference.ts';
import { findJobs, relatedTo } from '../../src/text/work-search.ts';

const { jobs } = suiteReference({ suite: { id: 'medhelm' } });
const found = (query) => findJobs(jobs, query).map(({ id }) => id);

test.each([
  ['medication safety', 'medication-safety'],
  ['check drug interactions', 'medication-safety'],
  ['drug-drug interaction checking', 'medication-safety'],
  ['triage', 'triage'],
  ['ED triage', 'emergency-triage'],
  ['is triage measured?', 'triage'],
  ['prior authorization for MRI', 'prior-authorisation'],
  ['psychiatry', 'mental-health'],
  ['CPT coding', 'cpt-coding'],
  ['mortality', 'mortality'],
  ['mortality prediction', 'mortality'],
  ['length of stay', 'length-of-stay'],
  ['transcription', 'transcription'],
  ['which model is best for discharge summaries', 'discharge-summaries'],
  ['Prior authorisation and appeals', 'prior-authorisation'],
  ['Predicting readmission and other outcomes', 'risk-prediction'],
  ['triaging patients', 'triage'],
  ['triage patient messages', 'message-routing'],
  ['referral triage', 'referral-routing'],
  ['adolescent', 'confidential-notes'],
  ['AI scribe', 'visit-notes'],
  ['writing SOAP notes', 'visit-notes'],
  ['Discharge Summaries', 'discharge-summaries'],
  ['discharge summary generation', 'discharge-summaries'],
  ['discharge instructions', 'patient-instructions'],
  ['MyChart replies', 'portal-replies'],
  ['in basket', 'portal-replies'],
  ['responding to patient messages', 'portal-replies'],
  ['drafting replies to portal messages', 'portal-replies'],
  ['ICD-10 coding', 'coding'],
  ['medical billing', 'coding'],
  ['prior auth', 'prior-authorisation'],
  ['prior authorization', 'prior-authorisation'],
  ['insurance denial letters', 'appeals'],
  ['referral letters', 'letters'],
  ['chart summarization', 'chart-summaries'],
  ['summarize the patient’s chart', 'chart-summaries'],
  ['radiology reports', 'radiology-reports'],
  ['summarising radiology reports', 'radiology-reports'],
  ['reading chest x-rays', 'image-reading'],
  ['differential diagnosis', 'differential'],
  ['sepsis prediction', 'deterioration'],
  ['30-day readmission risk', 'readmission'],
  ['med rec', 'medication-lists'],
  ['nursing handoff', 'handovers'],
  ['clinical trial matching', 'trial-matching'],
  ['translate to Spanish', 'translation'],
  ['behavioral health', 'mental-health'],
  ['counseling', 'therapy'],
  ['de-identify notes', 'de-identification'],
  ['anonymization', 'de-identification'],
  ['text to sql', 'data-queries'],
  ['appointment scheduling', 'scheduling'],
  ['dischrage summary', 'discharge-summaries'],
  ['discharge sumaries', 'discharge-summaries'],
  ['medicaton safety', 'medication-safety'],
  ['traige', 'triage'],
  ['radiolgy', 'radiology-reports'],
  ['referal routing', 'referral-routing'],
  ['adolesent', 'confidential-notes'],
])('“%s” is the job %s', (query, id) => {
  expect(found(query)).toEqual([id]);
});

test.each([
  'clinical astrology',
  'billing astrology',
  'veterinary triage',
  'triage for dogs',
  'dental health',
  'cardiology',
  'code blue',
  'translate discharge instructions',
  'patient',
  'medical',
  'safety',
  'medication',
  'notes',
  'the',
  '(',
  '',
])('“%s” names no job', (query) => {
  expect(found(query)).toEqual([]);
});

test('a phrase that two jobs share gives both', () => {
  expect(found('chart review')).toEqual(['chart-summaries', 'chart-abstraction']);
});

test('each job is found by its name alone, and by every one of its words', () => {
  for (const { id, name, words } of jobs) {
    expect(found(name)).toEqual([id]);
    for (const word of words) expect(found(word), word).toContain(id);
  }
});

test('a foreign word turns any match into none', () => {
  const phrases = jobs.flatMap(({ words }) => words);
  fc.assert(
    fc.property(fc.constantFrom(...phrases), fc.stringMatching(/^zq[a-z]{3,8}$/), (phrase, foreign) => {
      expect(found(`${phrase} ${foreign}`)).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a loose match needs a telling word, whole or begun', () => {
  const related = (query) => relatedTo(query, jobs, ({ name }) => name).map(({ id }) => id);
  expect(related('clinical astrology')).toEqual([]);
  expect(related('disch')).toEqual(['discharge-summaries', 'patient-instructions']);
  expect(related('veterinary triage')).toEqual(['triage', 'emergency-triage']);
});
